title: Connections ended in a nested fire are skipped by the outer fire, which loses no others
rules: [signal.disconnect-during-fire]
steps:
  - run: |
      local bell, connections = Signal.new(), {}
      for _, name in { "a", "b", "c", "d", "e" } do
          connections[name] = bell:Connect(function(word)
              print(name, word)
              if name == "b" and word == "outer" then bell:Fire("inner") end
              if name == "d" and word == "inner" then
                  for _, victim in { "a", "b", "c" } do connections[victim]:Disconnect() end
              end
          end)
      end
      bell:Fire("outer")
    prints: |
      a outer
      b outer
      a inner
      b inner
      c inner
      d inner
      e inner
      d outer
      e outer
