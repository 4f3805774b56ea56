title: A method resumed after teardown cannot fire
rules: [cleanup.use-raises]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:windUp()
          coroutine.yield()
          print("resumed")
          events.onHit:fire({ dmg = 5 })
      end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      local hero, slime = coroutine.create(shared.hero.windUp), coroutine.create(shared.slime.windUp)
      coroutine.resume(hero)
      coroutine.resume(slime)
      World.destroy("slime")
      print("finished", (coroutine.resume(hero)))
      print("finished", (coroutine.resume(slime)))
    prints: |
      resumed
      hero 5
      finished true
      resumed
      finished false
