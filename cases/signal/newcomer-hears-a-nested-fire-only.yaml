title: A connection made during a fire hears a nested fire, and still not the outer one
rules: [signal.connect-during-fire, signal.immediate]
steps:
  - run: |
      local bell = Signal.new()
      bell:Connect(function(word)
          if word ~= "outer" then return end
          bell:Connect(function(heard) print("newcomer", heard) end)
          bell:Fire("inner")
      end)
      bell:Connect(function(word) print("old", word) end)
      bell:Fire("outer")
    prints: |
      old inner
      newcomer inner
      old outer
