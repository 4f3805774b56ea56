title: A connection from before a reload can still be ended
rules: [authority.reload-keeps-connections]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: |
      shared.hero = World.add("hero", "game.health")
      shared.connection = shared.hero.events.onHit:connect(function(p) print("heard", p.dmg) end)
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      print("connected", shared.connection.Connected)
      shared.hero:hit(1)
      shared.connection:Disconnect()
      shared.hero:hit(2)
    prints: |
      connected true
      heard 1
