title: One fire wakes all of 300 waiters and calls the handlers among them
rules: [signal.wait]
steps:
  - run: |
      local bell = Signal.new()
      shared.woken, shared.called = 0, 0
      for i = 1, 300 do
          coroutine.wrap(function()
              local amount = bell:Wait()
              shared.woken += amount
          end)()
          if i % 100 == 50 then bell:Connect(function() shared.called += 1 end) end
      end
      bell:Fire(1)
  - run: print("woken", shared.woken, "called", shared.called)
    prints: woken 300 called 3
