title: A closure that waited through a reload keeps its emitter
rules: [authority.closure-keeps-emitter, authority.reload-keeps-connections]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:follow(leader)
          coroutine.wrap(function()
              local p = leader.events.onHit:wait()
              events.onHit:fire({ dmg = p.dmg * 10 })
          end)()
      end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      shared.slime:follow(shared.hero)
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: shared.hero:hit(1)
    prints: |
      hero 1
      slime 10
