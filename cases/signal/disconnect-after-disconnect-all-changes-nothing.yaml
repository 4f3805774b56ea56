title: Connections that DisconnectAll ended cannot end newer connections of the same function
rules: [signal.disconnect-twice]
steps:
  - run: |
      local bell = Signal.new()
      local function hear(word) print("heard", word) end
      local first, last = bell:Connect(hear), bell:Connect(hear)
      bell:DisconnectAll()
      bell:Connect(hear)
      bell:Connect(hear)
      first:Disconnect()
      last:Disconnect()
      bell:Fire("ding")
    prints: |
      heard ding
      heard ding
