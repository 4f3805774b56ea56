title: Awake keeps its emitter after a nested Awake fails
rules: [authority.emitter-in-methods, awake.nested-add]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:Awake()
          local name = shared.name
          self.events.onHit:connect(function(p) print(name, p.dmg) end)
          if name == "inner" then error("stumbled") end
          shared.name = "inner"
          World.add("inner", "game.health")
          events.onHit:fire({ dmg = 5 })
      end
  - run: shared.name = "outer"
  - add: { entity: outer, component: game.health }
    prints: outer 5
    logs:
      - { mentions: stumbled }
