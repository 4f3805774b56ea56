title: Waiters that DisconnectAll drops are neither woken nor closed, then or by a later fire
rules: [signal.disconnect-all-waiters]
steps:
  - run: |
      local bell = Signal.new()
      local function waiter()
          local thread = coroutine.create(function() print("woke", bell:Wait()) end)
          coroutine.resume(thread)
          return thread
      end
      local woken = waiter()
      bell:Fire(1)
      shared.first, shared.second = waiter(), waiter()
      bell:DisconnectAll()
      bell:Fire(2)
      print(coroutine.status(woken))
    prints: |
      woke 1
      dead
  - run: print(coroutine.status(shared.first), coroutine.status(shared.second))
    prints: suspended suspended
