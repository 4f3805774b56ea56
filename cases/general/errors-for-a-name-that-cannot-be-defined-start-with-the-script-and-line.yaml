title: Errors for a name that cannot be defined start with the script and line
rules: [general.error-position, reload.taken-name]
steps:
  - load: motion
    source: Component.define("game.mover", {})
  - run: |
      World.register("host.body", { mass = "F64" })
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, string.match(tostring(problem), "^[^:]*:%d+:"))
      end
      try("not loading", function() Component.define("game.late", {}) end)
    prints: |
      not loading step2:6:
  - load: rival
    source: |
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, string.match(tostring(problem), "^[^:]*:%d+:"))
      end
      try("lawful", function() Component.define("game.cart", {}) end)
      try("twice", function() Component.define("game.cart", {}) end)
      try("taken", function() Component.define("game.mover", {}) end)
      try("the host's", function() Component.define("host.body", {}) end)
    prints: |
      lawful nil
      twice rival:6:
      taken rival:7:
      the host's rival:8:
