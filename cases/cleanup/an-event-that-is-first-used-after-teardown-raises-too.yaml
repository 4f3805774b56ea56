title: An event that is first used after teardown raises too
rules: [cleanup.use-raises]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }), onHeal = Event() },
      })
      function Health:trigger()
          return function() events.onHit:fire() end
      end
  - run: |
      for _, name in { "spared", "destroyed" } do
          local health = World.add(name, "game.health")
          local facade, trigger = health.events, health:trigger()
          World.destroy("destroyed")
          print(name, (pcall(trigger)), (pcall(function() facade.onHeal:connect(print) end)))
      end
    prints: |
      spared true true
      destroyed false false
