title: Disconnecting 900 of 1,000 connections in a scattered order leaves exactly the others
rules: [signal.disconnect]
steps:
  - run: |
      local bell, connections = Signal.new(), {}
      shared.calls = table.create(1000, 0)
      for i = 1, 1000 do
          connections[i] = bell:Connect(function() shared.calls[i] += 1 end)
      end
      for n = 1, 1000 do
          local i = n * 377 % 1000 + 1
          if i % 10 ~= 5 then connections[i]:Disconnect() end
      end
      bell:Fire()
  - run: |
      local stayers, leavers = 0, 0
      for i, calls in shared.calls do
          if i % 10 == 5 then stayers += calls else leavers += calls end
      end
      print("stayers", stayers, "leavers", leavers)
    prints: stayers 100 leavers 0
