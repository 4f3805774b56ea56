title: Disconnecting one of a function's connections frees that place in the order and no other
rules: [signal.oldest-first, signal.connected-twice]
steps:
  - run: |
      local bell, heard = Signal.new(), ""
      local function twin() heard ..= "T" end
      bell:Connect(twin)
      bell:Connect(function() heard ..= "a" end)
      local middle = bell:Connect(twin)
      bell:Connect(function() heard ..= "b" end)
      bell:Connect(twin)
      bell:Fire()
      print(heard)

      heard = ""
      middle:Disconnect()
      bell:Fire()
      print(heard)
    prints: |
      TaTbT
      TabT
