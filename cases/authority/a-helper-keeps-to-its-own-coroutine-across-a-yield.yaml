title: A helper keeps to its own coroutine across a yield
rules: [authority.helpers]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function announceLater()
          local dmg = coroutine.yield()
          events.onHit:fire({ dmg = dmg })
      end
      function Health:windUp() announceLater() end
      function Health:release(resume, dmg) resume(dmg) end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      local resumeHero = coroutine.wrap(shared.hero.windUp)
      local resumeSlime = coroutine.wrap(shared.slime.windUp)
      resumeHero()
      resumeSlime()
      shared.slime:release(resumeHero, 1)
      resumeSlime(2)
    prints: |
      hero 1
      slime 2
