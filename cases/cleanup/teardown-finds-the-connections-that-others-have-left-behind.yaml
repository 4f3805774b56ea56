title: Teardown finds the connections that others have left behind
rules: [cleanup.connections-end]
steps:
  - run: |
      local bell, connections = World.signal("tower"), {}
      bell:Connect(print)
      bell:DisconnectAll()
      for i = 1, 5 do connections[i] = bell:Connect(print) end
      connections[1]:Disconnect()
      connections[3]:Disconnect()
      local function report() print(connections[2].Connected, connections[4].Connected, connections[5].Connected) end
      report()
      World.destroy("tower")
      report()
    prints: |
      true true true
      false false false
