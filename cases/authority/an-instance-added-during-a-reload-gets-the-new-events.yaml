title: An instance added during a reload gets the new events
rules: [authority.faces-follow-reload]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }), onHeal = Event() },
      })
      function Health:fire(event, payload) events[event]:fire(payload) end
      shared.hero = World.add("hero", "game.health")
      shared.hero.events.onHit:connect(function(p) print("hero", p.dmg) end)
  - run: |
      shared.hero.events.onHeal:connect(function() print("healed") end)
      shared.hero:fire("onHeal")
      shared.hero:fire("onHit", { dmg = 5 })
    prints: |
      healed
      hero 5
