title: Changing the declarations after define changes no instance
rules: [authority.own-setup, faces.schema-copied]
steps:
  - load: combat
    source: |
      local declared = { onHit = Event({ dmg = Field.number(1, NoSync) }) }
      local Health = Component.define("game.health", { hp = 100 }, { events = declared })
      function Health:hit() events.onHit:fire() end
      declared.onHit = Event({ dmg = Field.number(2, NoSync) })
      declared.onHeal = Event()
  - run: |
      shared.hero = World.add("hero", "game.health")
      shared.hero.events.onHit:connect(function(p) print("hero", p.dmg) end)
      for event in shared.hero.events do print("declared", event) end
      shared.hero:hit()
    prints: |
      declared onHit
      hero 1
