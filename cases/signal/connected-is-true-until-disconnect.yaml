title: Connected stays true through fires and turns false for the connection that is disconnected
rules: [signal.connected]
steps:
  - run: |
      local bell = Signal.new()
      local function idle() end
      local leaver, stayer = bell:Connect(idle), bell:Connect(idle)
      print("new", leaver.Connected, stayer.Connected)
      bell:Fire()
      print("fired", leaver.Connected, stayer.Connected)
      leaver:Disconnect()
      print("disconnected", leaver.Connected, stayer.Connected)
      local newcomer = bell:Connect(idle)
      print("replaced", leaver.Connected, newcomer.Connected)
    prints: |
      new true true
      fired true true
      disconnected false true
      replaced false true
