title: No handler is called after DisconnectAll, however many there were and however connected
rules: [signal.disconnect-all]
steps:
  - run: |
      shared.bell, shared.calls = Signal.new(), 0
      for _ = 1, 1000 do
          shared.bell:Connect(function() shared.calls += 1 end)
      end
      shared.bell:Fire()
  - run: |
      print("calls", shared.calls)
      shared.bell:Once(function() shared.calls += 1 end)
      shared.bell:DisconnectAll()
      pcall(function() shared.bell:Fire() end)
    prints: calls 1000
  - run: print("calls", shared.calls)
    prints: calls 1000
