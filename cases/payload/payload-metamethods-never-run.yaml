title: No metamethod of a payload runs, and a locked metatable does not get in the way
rules: [payload.read-raw]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local meta = { __metatable = "locked" }
      for _, name in { "__index", "__newindex", "__iter", "__len", "__eq", "__call" } do
          meta[name] = function() print("ran", name) end
      end
      runtime.facade.onHit:connect(function(p) print("heard", p.dmg) end)
      runtime.emitter.onHit:fire(setmetatable({ dmg = 3 }, meta))
      runtime.emitter.onHit:fire(setmetatable({}, meta))
    prints: |
      heard 3
      heard 0
