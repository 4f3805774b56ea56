title: A reload keeps every kind of connection, in order
rules: [authority.reload-keeps-connections]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: |
      local onHit = World.add("hero", "game.health").events.onHit
      onHit:once(function(p) print("once", p.dmg) end)
      coroutine.wrap(function() print("waiter", onHit:wait().dmg) end)()
      shared.connection = onHit:connect(function(p) print("connected", p.dmg) end)
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      local hero = World.get("hero", "game.health")
      hero:hit(1)
      hero:hit(2)
    prints: |
      once 1
      waiter 1
      connected 1
      connected 2
