title: A connection to another entity outlives the one that made it
rules: [cleanup.outgoing-stays]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
      function Health:watch(other, name)
          other.events.onHit:connect(function(p) print(name, "heard", p.dmg) end)
      end
  - run: |
      shared.hero = World.add("hero", "game.health")
      for _, name in { "destroyed", "removed" } do World.add(name, "game.health"):watch(shared.hero, name) end
      World.destroy("destroyed")
      World.remove("removed", "game.health")
  - run: |
      World.collect()
      shared.hero:hit(5)
    prints: |
      destroyed heard 5
      removed heard 5
