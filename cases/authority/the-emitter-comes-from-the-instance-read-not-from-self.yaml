title: The emitter comes from the instance read, not from self
rules: [authority.bound-on-read]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:report() events.onHit:fire({ dmg = self and self.hp or -1 }) end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      shared.slime.hp = 7
      shared.hero.report(shared.slime)
      shared.hero.report({ hp = 8 })
      shared.hero.report(nil)
    prints: |
      hero 7
      hero 8
      hero -1
