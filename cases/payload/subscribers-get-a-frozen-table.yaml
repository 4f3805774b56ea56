title: The payload is frozen for every sort of subscriber, whether it was given in full or defaulted
rules: [payload.frozen-copy]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local function show(who, p) print(who, p.dmg, table.isfrozen(p)) end
      runtime.facade.onHit:connect(function(p) show("facade", p) end)
      runtime.signals.onHit:Once(function(p) show("raw", p) end)
      coroutine.wrap(function() show("waiter", runtime.facade.onHit:wait()) end)()
      runtime.emitter.onHit:fire({ dmg = 3 })
      runtime.emitter.onHit:fire({})
      runtime.emitter.onHit:fire()
    prints: |
      facade 3 true
      raw 3 true
      waiter 3 true
      facade 0 true
      facade 0 true
