title: A reload that defines nothing frees all the script's names, when it ends
rules: [reload.frees-dropped-name]
steps:
  - load: parts
    source: |
      Component.define("game.wheel", { size = 17 })
      Component.define("game.horn", { volume = 3 })
  - load: scenery
    source: Component.define("game.tree", { height = 4 })
  - load: parts
    source: print(World.fields("game.wheel"), World.fields("game.horn"))
    prints: size:F64 volume:F64
  - run: print(World.fields("game.wheel"), World.fields("game.horn"), World.fields("game.tree"))
    prints: nil nil height:F64
