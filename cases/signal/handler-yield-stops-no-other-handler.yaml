title: Each of 300 handlers starts although all the others yield
rules: [signal.handler-yield]
steps:
  - run: |
      local bell = Signal.new()
      shared.started, shared.finished = 0, 0
      for _ = 1, 300 do
          bell:Connect(function()
              shared.started += 1
              coroutine.yield()
              shared.finished += 1
          end)
      end
      bell:Fire()
  - run: print("started", shared.started, "finished", shared.finished)
    prints: started 300 finished 0
