title: Connections made right after DisconnectAll in a handler survive, and hear the next fire only
rules: [signal.stays-usable, signal.connect-during-fire]
steps:
  - run: |
      local bell = Signal.new()
      bell:Connect(function(round)
          print("clearing", round)
          bell:DisconnectAll()
          for _, name in { "a", "b", "c" } do
              bell:Connect(function(n) print(name, n) end)
          end
      end)
      bell:Connect(function(round) print("old", round) end)
      bell:Fire(1)
      bell:Fire(2)
    prints: |
      clearing 1
      a 2
      b 2
      c 2
