title: A failed reload changes no event
rules: [authority.faces-follow-reload, reload.failure-replaces-nothing]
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
      Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.string("", NoSync) }), onHeal = Event() },
      })
      error("unfinished")
    raises: { mentions: unfinished }
  - run: |
      shared.hero:hit(5)
      for event in shared.hero.events do print("held", event) end
      for event in World.add("slime", "game.health").events do print("added since", event) end
    prints: |
      hero 5
      held onHit
      added since onHit
