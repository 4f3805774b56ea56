title: A field that was removed, or had another kind, does not get its old value back
rules: [reload.new-field-default]
steps:
  - load: motion
    source: Component.define("game.mover", { drag = 2, mass = 70, speed = 1.5 })
  - run: |
      shared.mover = World.add("hero", "game.mover")
      shared.mover.drag, shared.mover.mass, shared.mover.speed = 5, 80, 9
  - load: motion
    source: Component.define("game.mover", { mass = true, speed = 1.5 })
  - load: motion
    source: Component.define("game.mover", { drag = 3, mass = 60, speed = 1.5 })
  - run: print(shared.mover.drag, shared.mover.mass, shared.mover.speed)
    prints: 3 60 9
