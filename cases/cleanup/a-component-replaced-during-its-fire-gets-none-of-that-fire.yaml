title: A component replaced during its fire gets none of that fire
rules: [cleanup.during-fire, cleanup.added-again]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      local old = World.add("hero", "game.health")
      old.events.onHit:connect(function(p)
          print("replacing", p.dmg)
          World.remove("hero", "game.health")
          local new = World.add("hero", "game.health")
          for i = 1, 2 do new.events.onHit:connect(function(q) print("newcomer", i, q.dmg) end) end
      end)
      old.events.onHit:connect(function(p) print("left behind", p.dmg) end)
      old:hit(1)
    prints: replacing 1
  - run: World.get("hero", "game.health"):hit(2)
    prints: |
      newcomer 1 2
      newcomer 2 2
