title: Later fires are whole after a script resumes the thread that a handler finished on
rules: [signal.finished-thread]
steps:
  - run: |
      local bell, thread = Signal.new(), nil
      bell:Connect(function(...)
          thread = coroutine.running()
          print("heard", ...)
      end)
      bell:Fire(1)
      coroutine.resume(thread)
      bell:Fire(2)
      coroutine.resume(thread, "stray", "values")
      coroutine.resume(thread, {})
      bell:Fire(3)
      bell:Fire(4)
    prints: |
      heard 1
      heard 2
      heard 3
      heard 4
