title: Errors of a destroyed instance start with the script and line
rules: [general.error-position, instance.destroyed]
steps:
  - load: motion
    source: Component.define("game.mover", { speed = 1.5 }).stop = print
  - run: |
      local mover = World.add("hero", "game.mover")
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, string.match(tostring(problem), "^[^:]*:%d+:"))
      end
      try("lawful", function() mover.speed += 1 end)
      World.destroy("hero")
      try("read", function() return mover.speed end)
      try("write", function() mover.speed = 1 end)
      try("call", function() mover:stop() end)
    prints: |
      lawful nil
      read step2:8:
      write step2:9:
      call step2:10:
