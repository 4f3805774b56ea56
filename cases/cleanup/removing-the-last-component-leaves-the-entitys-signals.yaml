title: Removing the last component leaves the entity's signals
rules: [cleanup.remove-component]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: |
      World.add("hero", "game.health")
      local bell = World.signal("hero")
      local connection = bell:Connect(function(round) print("heard", round) end)
      World.remove("hero", "game.health")
      bell:Fire(1)
      World.destroy("hero")
      print("after the destroy", connection.Connected)
    prints: |
      heard 1
      after the destroy false
