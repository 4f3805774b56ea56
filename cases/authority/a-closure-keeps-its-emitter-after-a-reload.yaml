title: A closure keeps its emitter after a reload
rules: [authority.closure-keeps-emitter]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:trigger()
          return function(dmg) events.onHit:fire({ dmg = dmg }) end
      end
  - run: |
      shared.hitHero = World.add("hero", "game.health"):trigger()
      shared.hitSlime = World.add("slime", "game.health"):trigger()
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: |
      for _, name in { "hero", "slime" } do
          World.get(name, "game.health").events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      shared.hitHero(1)
      shared.hitSlime(2)
    prints: |
      hero 1
      slime 2
