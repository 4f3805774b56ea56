title: Connections that a handler ends, older or newer, hear no later fire
rules: [signal.disconnect]
steps:
  - run: |
      shared.bell = Signal.new()
      local function leaver(round)
          if round == 2 then print("leaver", round) end
      end
      local older, newer = shared.bell:Connect(leaver), nil
      shared.bell:Connect(function(round)
          print("stayer", round)
          if round == 1 then
              older:Disconnect()
              newer:Disconnect()
          end
      end)
      newer = shared.bell:Connect(leaver)
      shared.bell:Fire(1)
    prints: stayer 1
  - run: shared.bell:Fire(2)
    prints: stayer 2
