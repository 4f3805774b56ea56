title: A fire during a reload follows the old declarations
rules: [authority.faces-follow-reload, reload.atomic]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      shared.hero = World.add("hero", "game.health")
      shared.hero.events.onHit:connect(function(p) print("hero", p.dmg) end)
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.string("", NoSync) }), onHeal = Event() },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
      shared.hero:hit(5)
      for event in shared.hero.events do print("declared", event) end
    prints: |
      hero 5
      declared onHit
  - run: shared.hero:hit("heavy")
    prints: hero heavy
