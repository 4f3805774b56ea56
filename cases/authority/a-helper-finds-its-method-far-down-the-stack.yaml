title: A helper finds its method far down the stack
rules: [authority.helpers]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function descend(depth)
          if depth == 0 then
              events.onHit:fire({ dmg = 5 })
          elseif depth % 100 == 0 then
              assert(pcall(descend, depth - 1))
          else
              descend(depth - 1)
          end
      end
      function Health:Awake()
          self.events.onHit:connect(function(p) print("heard", p.dmg) end)
          descend(300)
      end
  - add: { entity: hero, component: game.health }
    prints: heard 5
