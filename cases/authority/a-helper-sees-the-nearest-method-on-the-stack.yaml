title: A helper sees the nearest method on the stack
rules: [authority.helpers]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function announce(dmg) events.onHit:fire({ dmg = dmg }) end
      function Health:fumble()
          announce(2)
          error("fumbled")
      end
      function Health:strike(target)
          announce(1)
          pcall(target.fumble, target)
          announce(3)
      end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      shared.hero:strike(shared.slime)
    prints: |
      hero 1
      slime 2
      hero 3
