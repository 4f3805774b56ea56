title: Errors of a signal start with the script and line
rules: [general.error-position, signal.handler-type]
steps:
  - run: |
      local bell = Signal.new()
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, string.match(tostring(problem), "^[^:]*:%d+:"))
      end
      try("lawful", function() bell:Connect(print) end)
      try("connect a number", function() bell:Connect(7) end)
      try("connect nothing", function() bell:Connect() end)
      try("once a table", function() bell:Once({}) end)
    prints: |
      lawful nil
      connect a number step1:7:
      connect nothing step1:8:
      once a table step1:9:
