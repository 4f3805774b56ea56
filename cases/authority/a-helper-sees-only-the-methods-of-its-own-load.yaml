title: A helper sees only the methods of its own load
rules: [authority.helpers]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function shared.oldHelper() return events ~= nil end
      function Health:call(helper) return helper() end
  - run: shared.oldCall = World.add("hero", "game.health").call
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function shared.newHelper() return events ~= nil end
      function Health:call(helper) return helper() end
  - run: |
      local hero = World.get("hero", "game.health")
      print("old method", shared.oldCall(hero, shared.oldHelper), shared.oldCall(hero, shared.newHelper))
      print("new method", hero:call(shared.oldHelper), hero:call(shared.newHelper))
    prints: |
      old method true false
      new method false true
