title: A Wait that cannot yield raises a string
rules: [general.string-errors, signal.wait-cannot-yield]
steps:
  - run: |
      local bell = Signal.new()
      coroutine.wrap(function() print("woke with", bell:Wait()) end)()
      bell:Fire(1)
      local waited, problem = pcall(function() bell:Wait() end)
      print(waited, type(problem))
    prints: |
      woke with 1
      false string
