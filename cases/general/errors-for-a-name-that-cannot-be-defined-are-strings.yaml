title: Errors for a name that cannot be defined are strings
rules: [general.string-errors, reload.taken-name]
steps:
  - load: motion
    source: Component.define("game.mover", {})
  - run: |
      World.register("host.body", { mass = "F64" })
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, type(problem))
      end
      try("not loading", function() Component.define("game.late", {}) end)
    prints: not loading string
  - load: rival
    source: |
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, type(problem))
      end
      try("lawful", function() Component.define("game.cart", {}) end)
      try("twice", function() Component.define("game.cart", {}) end)
      try("taken", function() Component.define("game.mover", {}) end)
      try("the host's", function() Component.define("host.body", {}) end)
    prints: |
      lawful nil
      twice string
      taken string
      the host's string
