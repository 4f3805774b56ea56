title: An instance of the host's own Schema, which has no class, refuses what any other does
rules: [instance.reference-field, instance.unknown-field, instance.wrong-type, instance.destroyed]
steps:
  - run: |
      World.register("host.turret", { quarry = "Ref", range = "F64" })
      shared.turret = World.add("tower", "host.turret")
      World.write("tower", "host.turret", "range", 30)
      print(shared.turret.range, shared.turret == World.get("tower", "host.turret"))
    prints: 30 true
  - run: print(shared.turret.altitude)
    raises: {}
  - run: shared.turret.range = true
    raises: {}
  - run: |
      World.destroy("tower")
      print(shared.turret.range)
    raises: { mentions: read }
