title: Destroying an entity disconnects the events of a component whose Awake failed
rules: [cleanup.destroy-disconnects, awake.error-keeps-component]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:lend() return events.onHit end
      function Health:Awake() error("boom") end
  - add: { entity: hero, component: game.health }
    logs:
      - { mentions: boom }
  - run: |
      local hero = World.get("hero", "game.health")
      shared.heard = 0
      hero.events.onHit:connect(function() shared.heard += 1 end)
      shared.onHit = hero:lend()
      shared.onHit:fire({ dmg = 1 })
  - run: |
      print("heard", shared.heard)
      World.destroy("hero")
      pcall(function() shared.onHit:fire({ dmg = 2 }) end)
    prints: heard 1
  - run: print("heard", shared.heard)
    prints: heard 1
