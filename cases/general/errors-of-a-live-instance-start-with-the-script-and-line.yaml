title: Errors of a live instance start with the script and line
rules: [general.error-position, instance.unknown-field]
steps:
  - load: motion
    source: Component.define("game.mover", { speed = 1.5, enabled = true }).stop = print
  - run: |
      World.register("host.link", { target = "Ref" })
      local mover, link = World.add("hero", "game.mover"), World.add("hero", "host.link")
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, string.match(tostring(problem), "^[^:]*:%d+:"))
      end
      try("lawful", function() mover.speed += 1 end)
      try("unknown read", function() return mover.sped end)
      try("unknown write", function() mover.sped = 1 end)
      try("unknown call", function() mover:halt() end)
      try("not a number", function() mover.speed = true end)
      try("not a boolean", function() mover.enabled = 1 end)
      try("key read", function() return mover[1] end)
      try("key write", function() mover[1] = 1 end)
      try("member write", function() mover.stop = 1 end)
      try("reference read", function() return link.target end)
      try("reference write", function() link.target = 1 end)
    prints: |
      lawful nil
      unknown read step2:8:
      unknown write step2:9:
      unknown call step2:10:
      not a number step2:11:
      not a boolean step2:12:
      key read step2:13:
      key write step2:14:
      member write step2:15:
      reference read step2:16:
      reference write step2:17:
