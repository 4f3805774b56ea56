title: Disconnecting after teardown is harmless
rules: [cleanup.use-raises]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      local event = World.add("hero", "game.health").events.onHit:connect(print)
      local signal = World.signal("hero"):Connect(print)
      World.destroy("hero")
      shared.hero = World.add("hero", "game.health")
      shared.hero.events.onHit:connect(function(p) print("hero", p.dmg) end)
      for _ = 1, 2 do
          event:Disconnect()
          signal:Disconnect()
      end
      print("event", event.Connected, "signal", signal.Connected)
      shared.hero:hit(5)
    prints: |
      event false signal false
      hero 5
