title: Errors of an add are strings
rules: [general.string-errors, awake.undefined-name]
steps:
  - load: motion
    source: Component.define("game.mover", { speed = 1.5 })
  - run: |
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, type(problem))
      end
      try("lawful", function() World.add("hero", "game.mover") end)
      try("again", function() World.add("hero", "game.mover") end)
      try("undefined", function() World.add("hero", "game.flier") end)
    prints: |
      lawful nil
      again string
      undefined string
