title: Awake fires the events of the instance that is waking
rules: [authority.emitter-in-methods, authority.own-setup]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:Awake()
          local name = shared.name
          self.events.onHit:connect(function(p) print(name, p.dmg) end)
          events.onHit:fire({ dmg = self.hp })
      end
  - run: shared.name = "hero"
  - add: { entity: hero, component: game.health }
    prints: hero 100
  - run: |
      shared.name = "slime"
      World.add("slime", "game.health")
    prints: slime 100
