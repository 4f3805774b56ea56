title: Errors of an add start with the script and line
rules: [general.error-position, awake.undefined-name]
steps:
  - load: motion
    source: Component.define("game.mover", { speed = 1.5 })
  - run: |
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, string.match(tostring(problem), "^[^:]*:%d+:"))
      end
      try("lawful", function() World.add("hero", "game.mover") end)
      try("again", function() World.add("hero", "game.mover") end)
      try("undefined", function() World.add("hero", "game.flier") end)
    prints: |
      lawful nil
      again step2:6:
      undefined step2:7:
