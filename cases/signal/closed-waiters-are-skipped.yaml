title: Waiters closed before a fire or during it are skipped, wherever they stand
rules: [signal.stale-waiter]
steps:
  - run: |
      local bell, threads = Signal.new(), {}
      for _, name in { "a", "b", "c", "d", "e" } do
          threads[name] = coroutine.create(function()
              print(name, bell:Wait())
              if name == "b" then coroutine.close(threads.c) end
          end)
          coroutine.resume(threads[name])
      end
      coroutine.close(threads.a)
      coroutine.close(threads.e)
      bell:Fire(1)
      bell:Fire(2)
    prints: |
      b 1
      d 1
