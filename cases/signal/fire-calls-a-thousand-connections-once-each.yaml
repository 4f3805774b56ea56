title: A fire calls each of 1,000 connections exactly once, with its argument
rules: [signal.fire]
steps:
  - run: |
      local bell = Signal.new()
      shared.totals = table.create(1000, 0)
      for i = 1, 1000 do
          bell:Connect(function(amount) shared.totals[i] += amount end)
      end
      bell:Fire(7)
  - run: |
      local exact = 0
      for _, total in shared.totals do
          if total == 7 then exact += 1 end
      end
      print("called once", exact)
    prints: called once 1000
