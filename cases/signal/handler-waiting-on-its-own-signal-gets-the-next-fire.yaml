title: A handler that waits on the signal being fired is woken by the following fire
rules: [signal.connect-during-fire, signal.wait]
steps:
  - run: |
      local bell = Signal.new()
      bell:Connect(function(round)
          if round == 1 then print("woke", bell:Wait()) end
      end)
      bell:Connect(function(round) print("heard", round) end)
      bell:Fire(1)
      bell:Fire(2)
    prints: |
      heard 1
      heard 2
      woke 2
