title: A destroy during a fire skips the handlers still to come
rules: [cleanup.during-fire]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      local hero = World.add("hero", "game.health")
      local onHit = hero.events.onHit
      onHit:connect(function() print("first") end)
      onHit:connect(function()
          World.destroy("hero")
          print("second")
      end)
      onHit:connect(function() print("third") end)
      onHit:once(function() print("once") end)
      coroutine.wrap(function() onHit:wait() print("waiter") end)()
      hero:hit(5)
      print("the fire returned")
    prints: |
      first
      second
      the fire returned
