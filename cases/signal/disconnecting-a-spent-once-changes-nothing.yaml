title: Disconnecting a Once connection in or after its handler ends no other connection
rules: [signal.disconnect-twice]
steps:
  - run: |
      local bell, once = Signal.new(), nil
      once = bell:Once(function(round)
          once:Disconnect()
          print("once", round)
      end)
      bell:Connect(function(round) print("stayer", round) end)
      bell:Fire(1)

      bell:Connect(function(round) print("newcomer", round) end)
      once:Disconnect()
      bell:Fire(2)
    prints: |
      once 1
      stayer 1
      stayer 2
      newcomer 2
