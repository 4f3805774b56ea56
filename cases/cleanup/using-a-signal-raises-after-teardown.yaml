title: Using a signal raises after teardown
rules: [cleanup.use-raises]
steps:
  - run: |
      local function works(action) return (coroutine.resume(coroutine.create(action))) end
      local function idle() end
      for _, name in { "spared", "destroyed" } do
          local bell = World.signal(name)
          World.destroy("destroyed")
          print(name,
              works(function() bell:Connect(idle) end), works(function() bell:Once(idle) end),
              works(function() bell:Wait() end), works(function() bell:Fire() end))
      end
    prints: |
      spared true true true true
      destroyed false false false false
