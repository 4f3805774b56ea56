title: A Once connection that is ended before its turn is skipped
rules: [signal.disconnect-during-fire]
steps:
  - run: |
      local bell, doomed = Signal.new(), nil
      bell:Once(function()
          print("first")
          doomed:Disconnect()
      end)
      doomed = bell:Once(function() print("doomed") end)
      bell:Once(function() print("last") end)
      bell:Fire()
      bell:Fire()
    prints: |
      first
      last
