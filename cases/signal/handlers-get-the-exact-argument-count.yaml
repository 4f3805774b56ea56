title: Connect and Once handlers get as many arguments as were fired
rules: [signal.argument-count]
steps:
  - run: |
      local bell = Signal.new()
      bell:Connect(function(...) print("connect", select("#", ...), ...) end)
      local function fire(...)
          bell:Once(function(...) print("once", select("#", ...), ...) end)
          bell:Fire(...)
      end
      fire(1, nil, 3, nil, nil)
      fire(nil)
      fire()
    prints: |
      connect 5 1 nil 3 nil nil
      once 5 1 nil 3 nil nil
      connect 1 nil
      once 1 nil
      connect 0
      once 0
