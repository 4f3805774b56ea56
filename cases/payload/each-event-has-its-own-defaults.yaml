title: Events whose members have the same name each send their own default
rules: [payload.defaults]
steps:
  - run: |
      local function declare(default) return Event({ amount = Field.number(default, NoSync) }) end
      local hero = component_events.setup({ onHit = declare(1), onHeal = declare(2) })
      local slime = component_events.setup({ onHit = declare(3), onHeal = declare(4) })
      for _, runtime in { hero, slime } do
          for _, name in { "onHit", "onHeal" } do
              runtime.facade[name]:connect(function(p) print(name, p.amount) end)
              runtime.emitter[name]:fire()
          end
      end
    prints: |
      onHit 1
      onHeal 2
      onHit 3
      onHeal 4
