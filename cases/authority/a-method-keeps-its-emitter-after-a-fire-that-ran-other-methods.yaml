title: A method keeps its emitter after a fire that ran other methods
rules: [authority.emitter-in-methods, signal.immediate]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
      function Health:hitTwice()
          events.onHit:fire({ dmg = 1 })
          events.onHit:fire({ dmg = 2 })
      end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      shared.hero.events.onHit:connect(function(p) shared.slime:hit(p.dmg * 10) end)
      shared.hero:hitTwice()
    prints: |
      hero 1
      slime 10
      hero 2
      slime 20
