title: A component added again starts with no connection
rules: [cleanup.added-again]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      for life = 1, 3 do
          local hero = World.add("hero", "game.health")
          hero.events.onHit:connect(function(p) print("life", life, "heard", p.dmg) end)
          hero:hit(life * 10)
          hero.events.onHit:once(function() print("left over from life", life) end)
          World.remove("hero", "game.health")
      end
    prints: |
      life 1 heard 10
      life 2 heard 20
      life 3 heard 30
