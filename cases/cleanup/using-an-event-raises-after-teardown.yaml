title: Using an event raises after teardown
rules: [cleanup.use-raises]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:lend() return events.onHit end
  - run: |
      local function works(action) return (coroutine.resume(coroutine.create(action))) end
      local function idle() end
      for _, name in { "spared", "destroyed", "removed" } do
          local health = World.add(name, "game.health")
          local listen, emit = health.events.onHit, health:lend()
          World.destroy("destroyed")
          World.remove("removed", "game.health")
          print(name,
              works(function() listen:connect(idle) end), works(function() listen:once(idle) end),
              works(function() listen:wait() end), works(function() emit:fire() end))
      end
    prints: |
      spared true true true true
      destroyed false false false false
      removed false false false false
