title: What a payload inherits is neither checked nor delivered
rules: [payload.read-raw]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local onHit = runtime.emitter.onHit
      runtime.facade.onHit:connect(function(p) print("heard", p.dmg, p.zone) end)
      onHit:fire(setmetatable({ dmg = 3 }, { __index = { zone = "leg" } }))
      onHit:fire(setmetatable({}, { __index = { dmg = 9 } }))
      onHit:fire(setmetatable({}, { __index = { dmg = "heavy" } }))
    prints: |
      heard 3 nil
      heard 0 nil
      heard 0 nil
