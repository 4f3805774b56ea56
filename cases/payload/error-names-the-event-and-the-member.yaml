title: The error for a wrong or undeclared member names the event that was fired and that member
rules: [payload.error-names]
steps:
  - run: |
      local descriptor = Event({ amount = Field.number(0, NoSync), zone = Field.string("", NoSync) })
      local runtime = component_events.setup({ onHit = descriptor, onHeal = descriptor })
      runtime.facade.onHit:connect(function(p) print("heard", p.amount, p.zone) end)
      shared.emitter = runtime.emitter
      shared.emitter.onHit:fire({ amount = 3, zone = "leg" })
    prints: heard 3 leg
  - run: shared.emitter.onHit:fire({ amount = 3, zone = 4 })
    raises: { mentions: [onHit, zone] }
  - run: shared.emitter.onHeal:fire({ amount = "heavy", zone = "leg" })
    raises: { mentions: [onHeal, amount] }
  - run: shared.emitter.onHeal:fire({ amount = 3, potion = true })
    raises: { mentions: [onHeal, potion] }
