title: Handlers that raise, whatever the value, stop no other handler or waiter
rules: [signal.handler-error]
steps:
  - run: |
      local bell = Signal.new()
      shared.heard = {}
      bell:Connect(function() error("cracked") end)
      bell:Connect(function(word) table.insert(shared.heard, "handler-" .. word) end)
      bell:Connect(function() error({}) end)
      bell:Once(function(word) table.insert(shared.heard, "once-" .. word) end)
      coroutine.wrap(function()
          local word = bell:Wait()
          table.insert(shared.heard, "waiter-" .. word)
      end)()
      bell:Connect(function() error(nil) end)
      bell:Fire("ding")
    logs: any
  - run: |
      table.sort(shared.heard)
      print(table.concat(shared.heard, " "))
    prints: handler-ding once-ding waiter-ding
