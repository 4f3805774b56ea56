title: Errors for the arguments of define are strings
rules: [general.string-errors, define.arguments]
steps:
  - load: motion
    source: |
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, type(problem))
      end
      try("lawful", function() Component.define("game.mover", { speed = 1.5 }) end)
      try("no name", function() Component.define(nil, {}) end)
      try("empty name", function() Component.define("", {}) end)
      try("no defaults", function() Component.define("game.a") end)
      try("bad key", function() Component.define("game.b", { 1 }) end)
      try("bad default", function() Component.define("game.c", { label = "x" }) end)
    prints: |
      lawful nil
      no name string
      empty name string
      no defaults string
      bad key string
      bad default string
