title: A destroy during the fire of a signal skips the rest
rules: [cleanup.during-fire]
steps:
  - run: |
      local bell = World.signal("tower")
      bell:Connect(function(round)
          print("first", round)
          if round == 2 then World.destroy("tower") end
      end)
      bell:Connect(function(round) print("second", round) end)
      bell:Fire(1)
      bell:Fire(2)
      print("the fire returned")
    prints: |
      first 1
      second 1
      first 2
      the fire returned
