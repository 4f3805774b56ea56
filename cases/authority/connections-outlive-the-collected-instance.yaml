title: Connections outlive the collected instance
rules: [authority.connections-outlive-instance, instance.weak-cache]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      local hero = World.add("hero", "game.health")
      hero.events.onHit:connect(function(p) print("connected", p.dmg) end)
      hero:hit(1)
      hero.events.onHit:once(function(p) print("once", p.dmg) end)
      shared.weak = setmetatable({ hero }, { __mode = "v" })
    prints: connected 1
  - run: |
      World.collect()
      print("collected", shared.weak[1] == nil)
      World.get("hero", "game.health"):hit(2)
    prints: |
      collected true
      connected 2
      once 2
