title: Old entries and methods do not reach a component added again
rules: [cleanup.added-again, cleanup.use-raises]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
      function Health:lend() return events.onHit end
  - run: |
      local old = World.add("hero", "game.health")
      local facade, emit, hit = old.events, old:lend(), old.hit
      World.remove("hero", "game.health")
      shared.hero = World.add("hero", "game.health")
      shared.hero.events.onHit:connect(function(p) print("hero", p.dmg) end)
      print("facade", (pcall(function() facade.onHit:connect(print) end)))
      print("emitter", (pcall(function() emit:fire({ dmg = 1 }) end)))
      print("method", (pcall(hit, shared.hero, 2)))
      shared.hero:hit(3)
    prints: |
      facade false
      emitter false
      method false
      hero 3
