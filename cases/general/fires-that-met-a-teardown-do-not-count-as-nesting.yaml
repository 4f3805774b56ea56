title: Fires that met a teardown do not count as nesting
rules: [general.nesting-depth, cleanup.during-fire]
steps:
  - run: |
      for _ = 1, 300 do
          local doomed = World.signal("tower")
          doomed:Connect(function() World.destroy("tower") end)
          doomed:Connect(print)
          doomed:Fire()
          pcall(doomed.Fire, doomed)
      end
      local bell = Signal.new()
      bell:Connect(function(depth)
          if depth < 32 then bell:Fire(depth + 1) else print("reached", depth) end
      end)
      bell:Fire(1)
    prints: reached 32
