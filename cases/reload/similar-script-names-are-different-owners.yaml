title: A script whose name differs only in case or length is not the owner
rules: [reload.taken-name]
steps:
  - load: motion
    source: Component.define("game.mover", { speed = 1.5 })
  - load: Motion
    source: Component.define("game.mover", { fuel = 10 })
    raises: {}
  - load: motion2
    source: Component.define("game.mover", { fuel = 10 })
    raises: {}
  - load: mot
    source: Component.define("game.mover", { fuel = 10 })
    raises: {}
  - run: print(World.fields("game.mover"))
    prints: speed:F64
