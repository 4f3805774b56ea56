title: Disconnecting again, after the neighbours have changed, neither ends nor revives a connection
rules: [signal.disconnect-twice]
steps:
  - run: |
      local bell, heard = Signal.new(), ""
      local function listen(name)
          return bell:Connect(function() heard ..= name end)
      end
      local a, b, c, d = listen("a"), listen("b"), listen("c"), listen("d")
      for _, connection in { b, c, a, d } do
          connection:Disconnect()
          listen("+")
          b:Disconnect()
          connection:Disconnect()
          heard = ""
          bell:Fire()
          print(heard)
      end
    prints: |
      acd+
      ad++
      d+++
      ++++
