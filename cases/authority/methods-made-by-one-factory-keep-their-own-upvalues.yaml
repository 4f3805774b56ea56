title: Methods made by one factory keep their own upvalues
rules: [authority.what-is-a-method, authority.script-globals]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      for name, dmg in { poke = 1, punch = 5, slam = 20 } do
          Health[name] = function() events.onHit:fire({ dmg = dmg }) end
      end
  - run: |
      shared.hero = World.add("hero", "game.health")
      shared.hero.events.onHit:connect(function(p) print("hero", p.dmg) end)
      shared.hero:poke()
      shared.hero:punch()
      shared.hero:slam()
    prints: |
      hero 1
      hero 5
      hero 20
