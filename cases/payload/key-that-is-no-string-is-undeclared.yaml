title: A payload with a key that is not a string raises naming the event, and no handler runs
rules: [payload.undeclared-member, payload.error-names]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      shared.onHit = runtime.emitter.onHit
      runtime.facade.onHit:connect(function(p) print("heard", p.dmg) end)
      shared.onHit:fire({ dmg = 3 })
    prints: heard 3
  - run: shared.onHit:fire({ 3 })
    raises: { mentions: onHit }
  - run: shared.onHit:fire({ dmg = 3, [true] = 1 })
    raises: { mentions: onHit }
  - run: shared.onHit:fire({ 1, zone = 2, [false] = 3 })
    raises: { mentions: onHit }
