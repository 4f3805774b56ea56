title: Fires nest 32 deep
rules: [general.nesting-depth, signal.immediate]
steps:
  - run: |
      local bell, depth = Signal.new(), 0
      bell:Connect(function()
          depth += 1
          if depth < 32 then bell:Fire() else print("reached", depth) end
          depth -= 1
      end)
      bell:Fire()
      print("back at", depth)
    prints: |
      reached 32
      back at 0
