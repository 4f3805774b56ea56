title: Whichever connections a handler ends, the fire skips exactly those whose turn had not come
rules: [signal.disconnect-during-fire]
steps:
  - run: |
      for _, victims in { "c", "e", "cd", "dc", "cde", "a", "ab", "bc", "cb", "abcde" } do
          local bell, connections, heard = Signal.new(), {}, ""
          for name in string.gmatch("abcde", ".") do
              connections[name] = bell:Connect(function()
                  heard ..= name
                  if name ~= "b" then return end
                  for victim in string.gmatch(victims, ".") do connections[victim]:Disconnect() end
              end)
          end
          bell:Fire()
          print("ending", victims, "heard", heard)
      end
    prints: |
      ending c heard abde
      ending e heard abcd
      ending cd heard abe
      ending dc heard abe
      ending cde heard ab
      ending a heard abcde
      ending ab heard abcde
      ending bc heard abde
      ending cb heard abde
      ending abcde heard ab
