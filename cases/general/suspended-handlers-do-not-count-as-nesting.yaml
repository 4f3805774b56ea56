title: Suspended handlers do not count as nesting
rules: [general.nesting-depth, signal.handler-yield]
steps:
  - run: |
      local slow, silent, suspended = Signal.new(), Signal.new(), {}
      slow:Connect(function()
          table.insert(suspended, coroutine.running())
          silent:Fire()
          coroutine.yield()
      end)
      for _ = 1, 300 do slow:Fire() end
      print("suspended", #suspended)
      local bell = Signal.new()
      bell:Connect(function(depth)
          if depth < 32 then bell:Fire(depth + 1) else print("reached", depth) end
      end)
      bell:Fire(1)
    prints: |
      suspended 300
      reached 32
