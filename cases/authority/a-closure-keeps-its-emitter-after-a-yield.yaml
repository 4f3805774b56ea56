title: A closure keeps its emitter after a yield
rules: [authority.closure-keeps-emitter]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:Awake()
          shared[#shared + 1] = coroutine.wrap(function(dmg)
              while true do
                  events.onHit:fire({ dmg = dmg })
                  dmg = coroutine.yield()
              end
          end)
      end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      for dmg = 1, 2 do
          shared[1](dmg)
          shared[2](dmg * 10)
      end
    prints: |
      hero 1
      slime 10
      hero 2
      slime 20
