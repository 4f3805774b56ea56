title: Leaving keeps the others in order, and a function that comes back goes last
rules: [signal.oldest-first]
steps:
  - run: |
      local bell, heard, connections, handlers = Signal.new(), "", {}, {}
      for _, name in { "a", "b", "c", "d", "e" } do
          handlers[name] = function() heard ..= name end
          connections[name] = bell:Connect(handlers[name])
      end
      for _, name in { "a", "c", "c", "b" } do
          connections[name]:Disconnect()
          connections[name] = bell:Connect(handlers[name])
          heard = ""
          bell:Fire()
          print(heard)
      end
    prints: |
      bcdea
      bdeac
      bdeac
      deacb
