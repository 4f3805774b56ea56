title: A valid payload reaches each of 1,000 subscribers once, however it subscribed
rules: [payload.delivered]
steps:
  - run: |
      local schema = { onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false } }
      local runtime = component_events.setup(schema)
      local entry = runtime.facade.onHit
      shared.count, shared.total = 0, 0
      local function hear(p)
          shared.count += 1
          shared.total += p.dmg
      end
      for _ = 1, 250 do
          entry:connect(function(p) hear(p) end)
          entry:once(function(p) hear(p) end)
          runtime.signals.onHit:Connect(function(p) hear(p) end)
          coroutine.wrap(function() hear(entry:wait()) end)()
      end
      runtime.emitter.onHit:fire({ dmg = 3 })
  - run: print("subscribers", shared.count, "total", shared.total)
    prints: subscribers 1000 total 3000
