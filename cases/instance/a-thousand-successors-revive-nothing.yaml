title: An instance stays destroyed while its place is taken a thousand times over
rules: [instance.stays-destroyed]
steps:
  - load: weapons
    source: Component.define("game.bullet", { range = 50 })
  - run: |
      local old, usable, revived = World.add("shot", "game.bullet"), 0, 0
      for _ = 1, 1000 do
          World.destroy("shot")
          local new = World.add("shot", "game.bullet")
          if new.range == 50 then usable += 1 end
          if new == old or pcall(function() return old.range end) then revived += 1 end
      end
      print("usable", usable, "revived", revived)
    prints: usable 1000 revived 0
