title: DisconnectAll in a nested fire skips the handlers and waiters still to come in both fires
rules: [signal.disconnect-during-fire]
steps:
  - run: |
      local bell = Signal.new()
      bell:Connect(function(word)
          if word == "outer" then bell:Fire("inner") end
          if word == "inner" then bell:DisconnectAll() end
          print("first", word)
      end)
      bell:Connect(function(word) print("second", word) end)
      bell:Fire("plain")

      bell:Once(function(word) print("once", word) end)
      coroutine.wrap(function() print("waiter", bell:Wait()) end)()
      bell:Fire("outer")
    prints: |
      first plain
      second plain
      first inner
      first outer
