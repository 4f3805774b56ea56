title: Later fires of any signal are whole after a script closes the threads that handlers finished on
rules: [signal.finished-thread]
steps:
  - run: |
      local bell, horn, threads = Signal.new(), Signal.new(), {}
      horn:Connect(function(round)
          table.insert(threads, coroutine.running())
          print("horn", round)
      end)
      bell:Connect(function(round)
          table.insert(threads, coroutine.running())
          horn:Fire(round)
          print("bell", round)
      end)
      for round = 1, 3 do
          bell:Fire(round)
          for _, thread in threads do pcall(coroutine.close, thread) end
      end
    prints: |
      horn 1
      bell 1
      horn 2
      bell 2
      horn 3
      bell 3
