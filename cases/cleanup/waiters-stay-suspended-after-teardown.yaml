title: Waiters stay suspended after teardown
rules: [cleanup.connections-end]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: |
      local onHit, bell = World.add("hero", "game.health").events.onHit, World.signal("hero")
      shared.event = coroutine.create(function() print("woke", pcall(onHit.wait, onHit)) end)
      shared.signal = coroutine.create(function() print("woke", pcall(bell.Wait, bell)) end)
      coroutine.resume(shared.event)
      coroutine.resume(shared.signal)
      World.destroy("hero")
  - run: print(coroutine.status(shared.event), coroutine.status(shared.signal))
    prints: suspended suspended
