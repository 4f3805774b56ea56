title: A method keeps its emitter after adding a component
rules: [authority.emitter-in-methods]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:Awake() print("awake") end
      function Health:split(dmg)
          World.add("spawn", "game.health").events.onHit:connect(function(p) print("spawn", p.dmg) end)
          events.onHit:fire({ dmg = dmg })
      end
  - run: |
      shared.hero = World.add("hero", "game.health")
      shared.hero.events.onHit:connect(function(p) print("hero", p.dmg) end)
      shared.hero:split(5)
    prints: |
      awake
      awake
      hero 5
