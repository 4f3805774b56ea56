title: A handler and a waiter that a script left on a signal run their old code after its reload
rules: [reload.old-code, signal.wait]
steps:
  - run: shared.bell = Signal.new()
  - load: listener
    source: |
      version = "old"
      shared.bell:Connect(function(sound) print(version, "handler", sound) end)
      coroutine.wrap(function()
          local sound = shared.bell:Wait()
          print(version, "waiter", sound)
      end)()
  - load: listener
    source: version = "new"
  - run: shared.bell:Fire("ding")
    prints: |
      old handler ding
      old waiter ding
