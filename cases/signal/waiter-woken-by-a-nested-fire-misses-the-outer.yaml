title: A waiter that a nested fire woke is not resumed again by the outer fire
rules: [signal.wait, signal.immediate]
steps:
  - run: |
      local bell = Signal.new()
      bell:Connect(function(word)
          if word == "outer" then bell:Fire("inner") end
      end)
      coroutine.wrap(function()
          for _ = 1, 3 do print("woke", bell:Wait()) end
      end)()
      bell:Fire("outer")
      bell:Fire("later")
    prints: |
      woke inner
      woke later
