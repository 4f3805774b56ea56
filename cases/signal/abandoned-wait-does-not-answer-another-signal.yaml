title: A waiter that a script resumed, and that now waits on another signal, wakes for that one only
rules: [signal.stale-waiter]
steps:
  - run: |
      local bell, horn = Signal.new(), Signal.new()
      local thread = coroutine.create(function()
          bell:Wait()
          print("woke", horn:Wait())
      end)
      coroutine.resume(thread)
      coroutine.resume(thread)
      bell:Fire("ding")
      horn:Fire("honk")
    prints: woke honk
