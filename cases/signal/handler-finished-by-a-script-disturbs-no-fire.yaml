title: A script can resume a yielded handler to its end and close its thread, and later fires are whole
rules: [signal.finished-thread, signal.handler-yield]
steps:
  - run: |
      local bell, threads = Signal.new(), {}
      bell:Connect(function(round)
          threads[round] = coroutine.running()
          print("started", round)
          if round <= 2 then print("finished", round, coroutine.yield()) end
      end)
      bell:Fire(1)
      bell:Fire(2)
      coroutine.resume(threads[2], "early")
      bell:Fire(3)
      coroutine.resume(threads[1], "late")
      pcall(coroutine.close, threads[1])
      bell:Fire(4)
    prints: |
      started 1
      started 2
      finished 2 early
      started 3
      finished 1 late
      started 4
