title: A method keeps its emitter after calling another instance
rules: [authority.emitter-in-methods]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:armed() return events ~= nil end
      function Health:recoil(target, dmg)
          print("target armed", target:armed())
          events.onHit:fire({ dmg = dmg })
      end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      shared.hero:recoil(shared.slime, 5)
    prints: |
      target armed true
      hero 5
