title: A fire through the emitter or the raw Signal reaches both facade and raw subscribers once
rules: [faces.one-signal]
steps:
  - run: |
      local schema = { onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false } }
      local runtime = component_events.setup(schema)
      shared.runtime, shared.heard = runtime, {}
      runtime.facade.onHit:connect(function(p) table.insert(shared.heard, p.dmg .. "-facade") end)
      runtime.signals.onHit:Connect(function(p) table.insert(shared.heard, p.dmg .. "-raw") end)
      runtime.emitter.onHit:fire({ dmg = 1 })
  - run: shared.runtime.signals.onHit:Fire({ dmg = 2 })
  - run: |
      table.sort(shared.heard)
      print(table.concat(shared.heard, " "))
    prints: 1-facade 1-raw 2-facade 2-raw
