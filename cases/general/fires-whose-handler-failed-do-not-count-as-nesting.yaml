title: Fires whose handler failed do not count as nesting
rules: [general.nesting-depth, signal.handler-error]
steps:
  - run: |
      local dud = Signal.new()
      dud:Connect(function() error("fizzled") end)
      for _ = 1, 200 do dud:Fire() end
      local bell = Signal.new()
      bell:Connect(function(depth)
          if depth < 32 then bell:Fire(depth + 1) else print("reached", depth) end
      end)
      bell:Fire(1)
    prints: reached 32
    logs: any
