title: Runs of Once handlers all hear one fire, and leave the connections between them
rules: [signal.once]
steps:
  - run: |
      shared.bell, shared.once, shared.always = Signal.new(), 0, 0
      for i = 1, 400 do
          if i % 4 == 2 then
              shared.bell:Connect(function() shared.always += 1 end)
          else
              shared.bell:Once(function() shared.once += 1 end)
          end
      end
      shared.bell:Fire()
  - run: |
      print("once", shared.once, "always", shared.always)
      shared.bell:Fire()
    prints: once 300 always 100
  - run: print("once", shared.once, "always", shared.always)
    prints: once 300 always 200
