title: Methods held from two instances keep their emitters apart
rules: [authority.bound-on-read]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health.hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      shared.hitHero, shared.hitSlime = shared.hero.hit, shared.slime.hit
      shared.hero, shared.slime = nil, nil
  - run: |
      World.collect()
      shared.hitHero(1)
      shared.hitSlime(2)
      coroutine.wrap(shared.hitHero)(3)
    prints: |
      hero 1
      slime 2
      hero 3
