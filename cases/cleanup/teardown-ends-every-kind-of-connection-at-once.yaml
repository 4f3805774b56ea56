title: Teardown ends every kind of connection at once
rules: [cleanup.connections-end]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: |
      local onHit, bell = World.add("hero", "game.health").events.onHit, World.signal("hero")
      local a, b, c, d = onHit:connect(print), onHit:once(print), bell:Connect(print), bell:Once(print)
      print(a.Connected, b.Connected, c.Connected, d.Connected)
      World.destroy("hero")
      print(a.Connected, b.Connected, c.Connected, d.Connected)
    prints: |
      true true true true
      false false false false
