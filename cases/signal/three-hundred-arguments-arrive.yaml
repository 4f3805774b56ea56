title: Connect, Once and Wait each get all of 300 arguments in place
rules: [signal.fire, signal.once, signal.wait]
steps:
  - run: |
      local bell, sent = Signal.new(), {}
      for i = 1, 300 do sent[i] = i end
      local function check(...)
          local inPlace = 0
          for i, value in { ... } do
              if value == i then inPlace += 1 end
          end
          print("in place", inPlace)
      end
      bell:Connect(check)
      bell:Once(check)
      coroutine.wrap(function() check(bell:Wait()) end)()
      bell:Fire(table.unpack(sent))
    prints: |
      in place 300
      in place 300
      in place 300
