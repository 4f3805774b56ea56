title: Errors of a signal are strings
rules: [general.string-errors, signal.handler-type]
steps:
  - run: |
      local bell = Signal.new()
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, type(problem))
      end
      try("lawful", function() bell:Connect(print) end)
      try("connect a number", function() bell:Connect(7) end)
      try("connect nothing", function() bell:Connect() end)
      try("once a table", function() bell:Once({}) end)
    prints: |
      lawful nil
      connect a number string
      connect nothing string
      once a table string
