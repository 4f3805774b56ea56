title: A method fires the events of the instance it is called on
rules: [authority.emitter-in-methods]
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
      World.get("hero", "game.health"):hit(1)
    prints: hero 1
  - run: World.get("slime", "game.health"):hit(2)
    prints: slime 2
  - run: World.get("hero", "game.health"):hit(3)
    prints: hero 3
