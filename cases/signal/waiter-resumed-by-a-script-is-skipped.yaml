title: A waiter that a script resumed is skipped, whether it has finished or yielded elsewhere
rules: [signal.stale-waiter]
steps:
  - run: |
      local bell = Signal.new()
      local finished = coroutine.create(function() bell:Wait() end)
      local parked = coroutine.create(function()
          bell:Wait()
          print("parked got", coroutine.yield())
      end)
      for _, thread in { finished, parked, finished, parked } do coroutine.resume(thread) end
      coroutine.wrap(function() print("waiter got", bell:Wait()) end)()
      bell:Fire("ding")
      coroutine.resume(parked, "by hand")
    prints: |
      waiter got ding
      parked got by hand
