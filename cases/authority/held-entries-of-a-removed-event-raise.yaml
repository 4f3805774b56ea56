title: Held entries of a removed event raise
rules: [authority.removed-event]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:lend() return events.onHit end
  - run: |
      local hero = World.add("hero", "game.health")
      local listen, emit = hero.events.onHit, hero:lend()
      local function works(method, ...) return (coroutine.resume(coroutine.create(method), ...)) end
      local function idle() end
      function shared.report()
          print("connect", works(listen.connect, listen, idle), "once", works(listen.once, listen, idle))
          print("wait", works(listen.wait, listen), "fire", works(emit.fire, emit))
      end
      shared.report()
    prints: |
      connect true once true
      wait true fire true
  - load: combat
    source: Component.define("game.health", { hp = 100 })
  - run: shared.report()
    prints: |
      connect false once false
      wait false fire false
