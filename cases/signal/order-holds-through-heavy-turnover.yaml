title: Order holds among 1,000 connections while most of them leave and others join
rules: [signal.oldest-first]
steps:
  - run: |
      local bell, connections, heard = Signal.new(), {}, {}
      for i = 1, 1000 do
          connections[i] = bell:Connect(function() table.insert(heard, i) end)
          if i % 5 == 0 then
              for _, back in { 3, 1, 4 } do connections[i - back]:Disconnect() end
          end
      end
      bell:Fire()
      local misplaced = 0
      for n = 2, #heard do
          if heard[n] <= heard[n - 1] then misplaced += 1 end
      end
      print("heard", #heard, "first", heard[1], "last", heard[#heard], "misplaced", misplaced)
    prints: heard 400 first 3 last 1000 misplaced 0
