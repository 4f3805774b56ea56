title: A held facade entry connects to the reloaded event
rules: [authority.faces-follow-reload]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: shared.onHit = World.add("hero", "game.health").events.onHit
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ element = Field.string("ice", NoSync) }) },
      })
      function Health:hit() events.onHit:fire() end
  - run: |
      shared.onHit:connect(function(p) print("heard", p.element, p.dmg) end)
      World.get("hero", "game.health"):hit()
    prints: heard ice nil
