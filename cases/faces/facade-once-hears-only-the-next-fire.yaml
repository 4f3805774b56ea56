title: Handlers given to the facade's once hear the next fire and no other
rules: [faces.facade]
steps:
  - run: |
      local schema = { onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false } }
      local runtime = component_events.setup(schema)
      shared.onHit = runtime.emitter.onHit
      for _ = 1, 2 do
          runtime.facade.onHit:once(function(p) print("heard", p.dmg) end)
      end
  - run: shared.onHit:fire({ dmg = 1 })
    prints: |
      heard 1
      heard 1
  - run: shared.onHit:fire({ dmg = 2 })
