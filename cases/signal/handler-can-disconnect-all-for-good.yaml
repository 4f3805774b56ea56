title: After a handler calls DisconnectAll, later fires call no handler
rules: [signal.disconnect-all]
steps:
  - run: |
      shared.bell = Signal.new()
      local function bystander(round)
          if round == 2 then print("bystander", round) end
      end
      shared.bell:Connect(bystander)
      shared.bell:Connect(function(round)
          print("clearing", round)
          shared.bell:DisconnectAll()
      end)
      shared.bell:Connect(bystander)
      shared.bell:Fire(1)
    prints: clearing 1
  - run: pcall(function() shared.bell:Fire(2) end)
