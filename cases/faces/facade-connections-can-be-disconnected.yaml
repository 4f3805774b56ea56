title: The facade's connect and once return connections that Disconnect ends
rules: [faces.facade]
steps:
  - run: |
      local schema = { onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false } }
      local runtime = component_events.setup(schema)
      shared.onHit = runtime.emitter.onHit
      shared.connection = runtime.facade.onHit:connect(function(p) print("connect", p.dmg) end)
      runtime.facade.onHit:once(function(p) print("once", p.dmg) end):Disconnect()
      shared.onHit:fire({ dmg = 1 })
    prints: connect 1
  - run: |
      shared.connection:Disconnect()
      shared.onHit:fire({ dmg = 2 })
