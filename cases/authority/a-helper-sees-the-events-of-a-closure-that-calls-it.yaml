title: A helper sees the events of a closure that calls it
rules: [authority.helpers]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function announce(dmg) events.onHit:fire({ dmg = dmg }) end
      function Health:trigger()
          return function(dmg) announce(dmg) end
      end
      function Health:call(action) action(2) end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      local hitHero = shared.hero:trigger()
      hitHero(1)
      shared.slime:call(hitHero)
    prints: |
      hero 1
      hero 2
