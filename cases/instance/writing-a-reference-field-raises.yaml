title: No value can be written to a reference field, and the error names it
rules: [instance.reference-field]
steps:
  - run: |
      World.register("host.turret", { armed = "Bool", quarry = "Ref", range = "F64" })
      shared.turret = World.add("tower", "host.turret")
      shared.turret.armed, shared.turret.range = true, 30
  - run: shared.turret.quarry = 1
    raises: { mentions: quarry }
  - run: shared.turret.quarry = false
    raises: { mentions: quarry }
  - run: shared.turret.quarry = nil
    raises: { mentions: quarry }
  - run: shared.turret.quarry = shared.turret
    raises: { mentions: quarry }
  - run: print(World.read("tower", "host.turret", "armed"), World.read("tower", "host.turret", "range"))
    prints: true 30
