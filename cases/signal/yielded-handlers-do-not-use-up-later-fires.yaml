title: A thousand fires in a row all dispatch although every handler call stays suspended
rules: [signal.immediate, signal.handler-yield]
steps:
  - run: |
      local bell, started = Signal.new(), 0
      bell:Connect(function()
          started += 1
          coroutine.yield()
      end)
      for _ = 1, 1000 do bell:Fire() end
      print("started", started)
    prints: started 1000
