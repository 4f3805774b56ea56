title: Connect, Once, Wait and Fire work after each DisconnectAll, even one with nothing to end
rules: [signal.stays-usable]
steps:
  - run: |
      local bell = Signal.new()
      for round = 1, 2 do
          bell:DisconnectAll()
          bell:Fire("unheard")
          bell:Connect(function(n) print("connect", n) end)
          bell:Once(function(n) print("once", n) end)
          coroutine.wrap(function() print("wait", bell:Wait()) end)()
          bell:Fire(round)
      end
    prints: |
      connect 1
      once 1
      wait 1
      connect 2
      once 2
      wait 2
