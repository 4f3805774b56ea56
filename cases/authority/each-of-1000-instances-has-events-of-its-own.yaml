title: Each of 1,000 instances has events of its own
rules: [authority.own-setup]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      for i = 1, 1000 do
          shared[i] = World.add("slime" .. i, "game.health")
          shared[i].events.onHit:connect(function(p) print("slime", i, "hit for", p.dmg) end)
      end
      World.get("slime1", "game.health"):hit(5)
    prints: slime 1 hit for 5
  - run: World.get("slime513", "game.health"):hit(6)
    prints: slime 513 hit for 6
  - run: World.get("slime1000", "game.health"):hit(7)
    prints: slime 1000 hit for 7
