title: A closure keeps its emitter in another instance's method
rules: [authority.closure-keeps-emitter]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:call(action)
          action()
          events.onHit:fire({ dmg = 2 })
      end
      function Health:ask(other)
          other:call(function() events.onHit:fire({ dmg = 1 }) end)
      end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      shared.hero:ask(shared.slime)
    prints: |
      hero 1
      slime 2
