title: Connect and Once raise on anything but a function, and connect nothing
rules: [signal.handler-type]
steps:
  - run: |
      local bell = Signal.new()
      local callable = setmetatable({}, { __call = function() print("callable ran") end })
      local function try(label, value)
          local connect = pcall(function() bell:Connect(value) end)
          local once = pcall(function() bell:Once(value) end)
          print(label, connect, once)
      end
      try("function", function() print("function ran") end)
      try("nil", nil)
      try("string", "print")
      try("number", 1)
      try("callable", callable)
      try("thread", coroutine.create(function() print("thread ran") end))
      bell:Fire()
    prints: |
      function true true
      nil false false
      string false false
      number false false
      callable false false
      thread false false
      function ran
      function ran
