title: Removing a component tears down all its events
rules: [cleanup.remove-component]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }), onHeal = Event() },
      })
  - run: |
      local facade = World.add("hero", "game.health").events
      local hit, healed = facade.onHit:connect(print), facade.onHeal:once(print)
      local waiter = coroutine.create(function() facade.onHit:wait() end)
      coroutine.resume(waiter)
      print(hit.Connected, healed.Connected, coroutine.status(waiter))
      World.remove("hero", "game.health")
      print(hit.Connected, healed.Connected, coroutine.status(waiter))
    prints: |
      true true suspended
      false false suspended
