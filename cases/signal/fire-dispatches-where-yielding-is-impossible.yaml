title: A fire from a metamethod dispatches at once, and its handlers may still yield
rules: [signal.immediate, signal.handler-yield]
steps:
  - run: |
      local bell = Signal.new()
      bell:Connect(function(key)
          print("yielding", key)
          coroutine.yield()
      end)
      bell:Connect(function(key) print("second", key) end)
      local watched = setmetatable({}, { __newindex = function(_, key) bell:Fire(key) end })
      watched.colour = "red"
      print("assigned")
    prints: |
      yielding colour
      second colour
      assigned
