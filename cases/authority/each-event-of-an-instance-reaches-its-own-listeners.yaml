title: Each event of an instance reaches its own listeners
rules: [authority.instance-facade]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = {
              onHit = Event({ amount = Field.number(0, NoSync) }),
              onHeal = Event({ amount = Field.number(0, NoSync) }),
          },
      })
      function Health:fire(event, payload) events[event]:fire(payload) end
  - run: |
      shared.hero = World.add("hero", "game.health")
      shared.hero.events.onHit:connect(function(p) print("hit", p.amount) end)
      shared.hero.events.onHeal:connect(function(p) print("healed", p.amount) end)
      shared.hero:fire("onHit", { amount = 1 })
    prints: hit 1
  - run: World.get("hero", "game.health"):fire("onHeal", { amount = 2 })
    prints: healed 2
