title: Forty events that share one descriptor each reach their own subscribers only
rules: [faces.separate]
steps:
  - run: |
      local descriptor = { payload = { dmg = Field.number(0, NoSync) }, sync = false }
      local schema = {}
      for i = 1, 40 do schema["on" .. i] = descriptor end
      local runtime = component_events.setup(schema)
      for i = 1, 40 do
          runtime.facade["on" .. i]:connect(function(p) print("event", i, "heard", p.dmg) end)
      end
      shared.emitter = runtime.emitter
      shared.emitter.on1:fire({ dmg = 5 })
    prints: event 1 heard 5
  - run: shared.emitter.on23:fire({ dmg = 6 })
    prints: event 23 heard 6
  - run: shared.emitter.on40:fire({ dmg = 7 })
    prints: event 40 heard 7
