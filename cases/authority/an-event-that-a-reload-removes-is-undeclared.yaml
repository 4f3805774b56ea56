title: An event that a reload removes is undeclared
rules: [authority.removed-event]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }), onHeal = Event() },
      })
      function Health:emitter() return events end
  - run: |
      local hero = World.add("hero", "game.health")
      function shared.report()
          for _, face in { shared.facade, shared.emitter, hero.events } do
              print((pcall(function() return face.onHit end)), (pcall(function() return face.onHeal end)))
          end
      end
      shared.facade, shared.emitter = hero.events, hero:emitter()
      shared.report()
    prints: |
      true true
      true true
      true true
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: shared.report()
    prints: |
      true false
      true false
      true false
