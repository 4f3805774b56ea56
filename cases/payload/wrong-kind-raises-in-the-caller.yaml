title: A member that is not the declared number raises in the caller, and no handler runs
rules: [payload.wrong-kind]
steps:
  - run: |
      local schema = { onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false } }
      local runtime = component_events.setup(schema)
      shared.onHit = runtime.emitter.onHit
      runtime.facade.onHit:connect(function(p) print("heard", p.dmg) end)
      shared.onHit:fire({ dmg = 3 })
    prints: heard 3
  - run: shared.onHit:fire({ dmg = "heavy" })
    raises: {}
  - run: shared.onHit:fire({ dmg = {} })
    raises: {}
  - run: shared.onHit:fire({ dmg = function() end })
    raises: {}
  - run: shared.onHit:fire({ dmg = false })
    raises: {}
