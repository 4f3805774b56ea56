title: A held empty facade gains the first event
rules: [authority.faces-follow-reload]
steps:
  - load: combat
    source: Component.define("game.health", { hp = 100 })
  - run: shared.facade = World.add("hero", "game.health").events
  - add: { entity: slime, component: game.health }
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      local slime = World.get("slime", "game.health")
      shared.facade.onHit:connect(function(p) print("hero", p.dmg) end)
      slime.events.onHit:connect(function(p) print("slime", p.dmg) end)
      World.get("hero", "game.health"):hit(1)
      slime:hit(2)
    prints: |
      hero 1
      slime 2
