title: Calling fire with a dot raises and fires nothing, with or without a payload
rules: [faces.needs-colon]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      shared.onHit = runtime.emitter.onHit
      runtime.facade.onHit:connect(function(p) print("heard", p.dmg) end)
      shared.onHit:fire({ dmg = 1 })
    prints: heard 1
  - run: shared.onHit.fire({ dmg = 2 })
    raises: {}
  - run: shared.onHit.fire()
    raises: {}
