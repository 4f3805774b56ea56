title: A fire reaches the handlers and waiters of its own signal and of no other
rules: [signal.independent]
steps:
  - run: |
      for _, name in { "bell", "horn" } do
          local signal = Signal.new()
          signal:Connect(function(round) print(name, round) end)
          signal:Once(function(round) print(name, round) end)
          coroutine.wrap(function() print(name, (signal:Wait())) end)()
          shared[name] = signal
      end
      shared.bell:Fire(1)
    prints: |
      bell 1
      bell 1
      bell 1
  - run: shared.horn:Fire(2)
    prints: |
      horn 2
      horn 2
      horn 2
