title: Changing, adding or removing a member in a schema does not change an emitter built before
rules: [faces.schema-copied]
steps:
  - run: |
      local payload = { dmg = Field.number(5, NoSync), zone = Field.number(6, NoSync) }
      local schema = { onHit = { payload = payload, sync = false } }
      local runtime = component_events.setup(schema)
      local built = component_events.buildEmitter(runtime.signals, schema)
      payload.dmg, payload.zone, payload.crit = Field.string("", NoSync), nil, Field.boolean(true, NoSync)

      runtime.facade.onHit:connect(function(p) print("heard", p.dmg, p.zone, p.crit) end)
      for _, emitter in { runtime.emitter, built } do
          emitter.onHit:fire({ dmg = 1 })
          print("new member accepted", (pcall(function() emitter.onHit:fire({ crit = true }) end)))
      end
    prints: |
      heard 1 6 nil
      new member accepted false
      heard 1 6 nil
      new member accepted false
