title: A fire's arguments can be collected, whether a handler, a Once, a waiter or nobody heard them
rules: [signal.retains-nothing]
steps:
  - run: |
      shared.weak, shared.signals = setmetatable({}, { __mode = "v" }), {}
      for _, name in { "nobody", "once", "waiter", "handler" } do
          local bell = Signal.new()
          if name == "once" then bell:Once(function() print(name) end) end
          if name == "waiter" then coroutine.wrap(function() print(name, #bell:Wait()) end)() end
          if name == "handler" then bell:Connect(function() print(name) end) end
          local first, last = {}, {}
          shared.signals[name], shared.weak[name], shared.weak[name .. " last"] = bell, first, last
          bell:Fire(first, 2, 3, 4, last)
      end
      shared.held = {}
      shared.weak.held = shared.held
    prints: |
      once
      waiter 0
      handler
  - run: |
      World.collect()
      for name in shared.weak do print("alive", name) end
    prints: alive held
