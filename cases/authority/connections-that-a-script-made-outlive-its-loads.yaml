title: Connections that a script made outlive its loads
rules: [authority.reload-keeps-connections]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: shared.hero = World.add("hero", "game.health")
  - load: display
    source: shared.hero.events.onHit:connect(function(p) print("first load", p.dmg) end)
  - load: display
    source: |
      shared.hero.events.onHit:connect(function(p) print("failed load", p.dmg) end)
      error("unfinished")
    raises: { mentions: unfinished }
  - load: display
    source: shared.hero.events.onHit:connect(function(p) print("last load", p.dmg) end)
  - run: shared.hero:hit(5)
    prints: |
      first load 5
      failed load 5
      last load 5
