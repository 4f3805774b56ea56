title: A woken waiter's fire of another signal finishes before the first fire goes on
rules: [signal.immediate]
steps:
  - run: |
      local bell, horn = Signal.new(), Signal.new()
      horn:Connect(function(word) print("horn a", word) end)
      horn:Connect(function(word) print("horn b", word) end)
      coroutine.wrap(function()
          bell:Wait()
          horn:Fire("honk")
          print("waiter fired")
      end)()
      bell:Connect(function(word) print("bell", word) end)
      bell:Fire("ding")
    prints: |
      horn a honk
      horn b honk
      waiter fired
      bell ding
