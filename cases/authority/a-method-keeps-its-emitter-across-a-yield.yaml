title: A method keeps its emitter across a yield
rules: [authority.emitter-in-methods]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:windUp()
          local dmg = coroutine.yield()
          events.onHit:fire({ dmg = dmg })
      end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      shared.resumeHero = coroutine.wrap(function() shared.hero:windUp() end)
      shared.resumeSlime = coroutine.wrap(function() shared.slime:windUp() end)
      shared.resumeHero()
      shared.resumeSlime()
  - run: shared.resumeHero(1)
    prints: hero 1
  - run: shared.resumeSlime(2)
    prints: slime 2
