title: A Once connection reads as connected until its turn, and no longer inside its handler
rules: [signal.connected]
steps:
  - run: |
      local bell, once = Signal.new(), nil
      bell:Connect(function() print("before its turn", once.Connected) end)
      once = bell:Once(function() print("in its handler", once.Connected) end)
      print("new", once.Connected)
      bell:Fire()
      print("afterwards", once.Connected)
    prints: |
      new true
      before its turn true
      in its handler false
      afterwards false
