title: A reload that fails with an error object reports that object through tostring
rules: [reload.failure-replaces-nothing]
steps:
  - load: motion
    source: Component.define("game.mover", { speed = 1.5 })
  - load: motion
    source: |
      Component.define("game.mover", { armor = 3 })
      error(setmetatable({}, { __tostring = function() return "derailed" end }))
    raises: { mentions: derailed }
  - run: print(World.fields("game.mover"))
    prints: speed:F64
