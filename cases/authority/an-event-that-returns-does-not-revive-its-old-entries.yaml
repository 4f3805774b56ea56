title: An event that returns does not revive its old entries
rules: [authority.removed-event]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:lend() return events.onHit end
  - run: |
      shared.hero = World.add("hero", "game.health")
      shared.facade = shared.hero.events
      shared.listen, shared.emit = shared.facade.onHit, shared.hero:lend()
      shared.listen:connect(function(p) print("old listener", p.dmg) end)
  - load: combat
    source: Component.define("game.health", { hp = 100 })
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      shared.facade.onHit:connect(function(p) print("new listener", p.dmg) end)
      print("old connect", (pcall(function() shared.listen:connect(print) end)))
      print("old fire", (pcall(function() shared.emit:fire({ dmg = 1 }) end)))
      shared.hero:hit(2)
    prints: |
      old connect false
      old fire false
      new listener 2
