title: Held faces gain an event that a reload adds
rules: [authority.faces-follow-reload]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:emitter() return events end
  - run: |
      for _, name in { "hero", "slime" } do
          local health = World.add(name, "game.health")
          shared[name] = { facade = health.events, emitter = health:emitter() }
      end
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }), onHeal = Event() },
      })
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name].facade.onHeal:connect(function() print(name, "healed") end)
      end
      shared.slime.emitter.onHeal:fire()
      shared.hero.emitter.onHeal:fire()
    prints: |
      slime healed
      hero healed
