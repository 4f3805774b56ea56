title: A method replaced during the load is bound afresh
rules: [authority.bound-on-read, define.live-at-once]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      shared.hero = World.add("hero", "game.health")
      shared.hero.events.onHit:connect(function(p) print("hero", p.dmg) end)
      function Health:hit() events.onHit:fire({ dmg = 1 }) end
      shared.hero:hit()
      function Health:hit() events.onHit:fire({ dmg = 2 }) end
      shared.hero:hit()
    prints: |
      hero 1
      hero 2
