title: Errors for the arguments of define start with the script and line
rules: [general.error-position, define.arguments]
steps:
  - load: motion
    source: |
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, string.match(tostring(problem), "^[^:]*:%d+:"))
      end
      try("lawful", function() Component.define("game.mover", { speed = 1.5 }) end)
      try("no name", function() Component.define(nil, {}) end)
      try("empty name", function() Component.define("", {}) end)
      try("no defaults", function() Component.define("game.a") end)
      try("bad key", function() Component.define("game.b", { 1 }) end)
      try("bad default", function() Component.define("game.c", { label = "x" }) end)
    prints: |
      lawful nil
      no name motion:6:
      empty name motion:7:
      no defaults motion:8:
      bad key motion:9:
      bad default motion:10:
