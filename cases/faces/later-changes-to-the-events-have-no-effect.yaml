title: Adding an event to a schema or removing one does not change the faces built before
rules: [faces.schema-copied]
steps:
  - run: |
      local schema = { onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false } }
      local runtime = component_events.setup(schema)
      schema.onHeal, schema.onHit = schema.onHit, nil
      for _, which in { "signals", "emitter", "facade" } do
          local face = runtime[which]
          for name in face do print(which, name, (pcall(function() return face.onHeal end))) end
      end
      runtime.facade.onHit:connect(function(p) print("heard", p.dmg) end)
      runtime.emitter.onHit:fire({ dmg = 3 })
    prints: |
      signals onHit false
      emitter onHit false
      facade onHit false
      heard 3
