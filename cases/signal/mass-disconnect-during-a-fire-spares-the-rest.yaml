title: A fire calls exactly the survivors when one handler ends most of 1,000 connections
rules: [signal.disconnect-during-fire]
steps:
  - run: |
      local bell, connections, late = Signal.new(), {}, {}
      for i = 1, 1000 do
          connections[i] = bell:Connect(function()
              if i > 500 then table.insert(late, i) end
              if i ~= 500 then return end
              for victim = 1, 1000 do
                  if victim % 100 ~= 1 then connections[victim]:Disconnect() end
              end
          end)
      end
      bell:Fire()
      print(table.concat(late, " "))
    prints: 501 601 701 801 901
