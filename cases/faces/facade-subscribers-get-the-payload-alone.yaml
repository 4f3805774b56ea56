title: Whoever listens through the facade gets the payload and nothing after it
rules: [faces.facade]
steps:
  - run: |
      local schema = { onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false } }
      local runtime = component_events.setup(schema)
      local function show(payload, extra) print(payload.dmg, type(extra)) end
      runtime.facade.onHit:connect(show)
      runtime.facade.onHit:once(show)
      coroutine.wrap(function() show(runtime.facade.onHit:wait()) end)()
      runtime.emitter.onHit:fire({ dmg = 7 })
    prints: |
      7 nil
      7 nil
      7 nil
