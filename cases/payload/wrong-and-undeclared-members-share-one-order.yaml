title: The first bad member by name is named, whether it is undeclared or of the wrong kind
rules: [payload.error-names]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ force = Field.number(0, NoSync) }) })
      shared.onHit = runtime.emitter.onHit
      print("valid", (pcall(function() shared.onHit:fire({ force = 3 }) end)))
    prints: valid true
  - run: shared.onHit:fire({ force = "heavy", angle = 1, zone = 2 })
    raises: { mentions: angle, omits: zone }
  - run: shared.onHit:fire({ force = "heavy", recoil = 1, zone = 2 })
    raises: { mentions: force, omits: [recoil, zone] }
  - run: |
      shared.onHit:fire({ zone = 1, weapon = 2, knockback = 3, recoil = 4, speed = 5, tag = 6, pitch = 7 })
    raises: { mentions: knockback, omits: [zone, weapon, speed] }
