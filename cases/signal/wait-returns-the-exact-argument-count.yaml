title: Wait returns as many values as were fired
rules: [signal.argument-count]
steps:
  - run: |
      local bell = Signal.new()
      local function show(...) print("count", select("#", ...), ...) end
      local function fire(...)
          coroutine.wrap(function() show(bell:Wait()) end)()
          bell:Fire(...)
      end
      fire(1, nil, 3, nil, nil)
      fire(nil)
      fire()
    prints: |
      count 5 1 nil 3 nil nil
      count 1 nil
      count 0
