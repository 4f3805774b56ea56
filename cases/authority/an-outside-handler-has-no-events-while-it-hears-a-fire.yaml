title: An outside handler has no events while it hears a fire
rules: [authority.outside-cannot-fire]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      local hero = World.add("hero", "game.health")
      hero.events.onHit:connect(function(p) print("heard", p.dmg, "has events", events ~= nil) end)
      hero:hit(5)
    prints: heard 5 has events false
