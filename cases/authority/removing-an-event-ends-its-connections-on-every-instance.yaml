title: Removing an event ends its connections on every instance
rules: [authority.removed-event]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }), onHeal = Event() },
      })
  - run: |
      for _, name in { "hero", "slime", "troll" } do
          local facade = World.add(name, "game.health").events
          local waiter = coroutine.create(function() facade.onHeal:wait() end)
          coroutine.resume(waiter)
          shared[name] = { facade.onHit:connect(print), facade.onHeal:connect(print), facade.onHeal:once(print), waiter }
      end
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: |
      for _, name in { "hero", "slime", "troll" } do
          local kept, connected, once, waiter = table.unpack(shared[name])
          print(name, kept.Connected, connected.Connected, once.Connected, coroutine.status(waiter))
      end
    prints: |
      hero true false false suspended
      slime true false false suspended
      troll true false false suspended
