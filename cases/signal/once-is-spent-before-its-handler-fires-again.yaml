title: Once handlers that each fire the signal again run a single time each
rules: [signal.once-reentrant]
steps:
  - run: |
      local bell = Signal.new()
      for _, name in { "a", "b", "c" } do
          bell:Once(function(depth)
              print(name, depth)
              if depth < 5 then bell:Fire(depth + 1) end
          end)
      end
      bell:Fire(1)
    prints: |
      a 1
      b 2
      c 3
