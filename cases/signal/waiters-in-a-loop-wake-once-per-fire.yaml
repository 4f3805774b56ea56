title: Coroutines that wait again as soon as they wake get each fire a single time
rules: [signal.connect-during-fire, signal.wait]
steps:
  - run: |
      local bell = Signal.new()
      for _, name in { "a", "b" } do
          coroutine.wrap(function()
              for _ = 1, 10 do print(name, bell:Wait()) end
          end)()
      end
      for round = 1, 3 do bell:Fire(round) end
    prints: |
      a 1
      b 1
      a 2
      b 2
      a 3
      b 3
