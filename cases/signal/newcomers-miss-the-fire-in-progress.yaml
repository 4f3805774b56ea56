title: A Connect, Once or Wait made during a fire hears the next fire, not that one
rules: [signal.connect-during-fire]
steps:
  - run: |
      local bell = Signal.new()
      bell:Connect(function(round)
          if round > 1 then return end
          bell:Connect(function(n) print("connect", n) end)
          bell:Once(function(n) print("once", n) end)
          coroutine.wrap(function() print("wait", bell:Wait()) end)()
      end)
      bell:Connect(function(round) print("old", round) end)
      bell:Fire(1)
      bell:Fire(2)
    prints: |
      old 1
      old 2
      connect 2
      once 2
      wait 2
