title: A function disconnected and connected again during a fire misses that fire
rules: [signal.connect-during-fire, signal.disconnect-during-fire]
steps:
  - run: |
      local bell, last = Signal.new(), nil
      local function hear(round) print("last", round) end
      bell:Connect(function(round)
          if round ~= 2 then return end
          last:Disconnect()
          last = bell:Connect(hear)
      end)
      bell:Connect(function(round) print("middle", round) end)
      last = bell:Connect(hear)
      for round = 1, 3 do bell:Fire(round) end
    prints: |
      middle 1
      last 1
      middle 2
      middle 3
      last 3
