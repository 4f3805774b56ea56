title: A reload replaces the layout, sorted afresh, even when no component exists
rules: [reload.replaces-schema, define.sorted-layout]
steps:
  - load: motion
    source: Component.define("game.mover", { drag = 2, enabled = true, speed = 1.5 })
  - run: print(World.fields("game.mover"))
    prints: drag:F64 enabled:Bool speed:F64
  - load: motion
    source: Component.define("game.mover", { speed = 1.5, mass = 70, drag = 2, airborne = false })
  - run: print(World.fields("game.mover"))
    prints: airborne:Bool drag:F64 mass:F64 speed:F64
