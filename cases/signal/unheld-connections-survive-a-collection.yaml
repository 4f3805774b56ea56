title: A connection that no script holds still hears a fire after a collection
rules: [signal.fire, signal.once]
steps:
  - run: |
      shared.bell = Signal.new()
      local heard = 0
      shared.bell:Connect(function()
          heard += 1
          print("heard", heard)
      end)
      shared.bell:Once(function()
          heard += 1
          print("heard", heard)
      end)
  - run: World.collect()
  - run: shared.bell:Fire()
    prints: |
      heard 1
      heard 2
