title: A method held across a reload keeps its emitter
rules: [authority.bound-on-read, reload.old-code]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      shared.oldHit = shared.hero.hit
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg * 10 }) end
  - run: |
      shared.hero:hit(1)
      shared.slime:hit(2)
      shared.oldHit(shared.hero, 3)
    prints: |
      hero 10
      slime 20
      hero 3
