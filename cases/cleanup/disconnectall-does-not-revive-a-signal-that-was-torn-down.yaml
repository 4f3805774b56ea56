title: DisconnectAll does not revive a signal that was torn down
rules: [cleanup.use-raises]
steps:
  - run: |
      for _, name in { "spared", "destroyed" } do
          local bell = World.signal(name)
          World.destroy("destroyed")
          bell:DisconnectAll()
          print(name, "can connect", (pcall(function() bell:Connect(print) end)))
      end
    prints: |
      spared can connect true
      destroyed can connect false
