title: Every handler gets the arguments of its own fire, though another has fired meanwhile
rules: [signal.fire, signal.independent]
steps:
  - run: |
      local outer, inner = Signal.new(), Signal.new()
      shared.echoes = 0
      inner:Connect(function() shared.echoes += 1 end)
      for _ = 1, 2 do
          outer:Connect(function(word, number)
              print(word, number)
              inner:Fire("inner", 2)
          end)
      end
      outer:Fire("outer", 1)
    prints: |
      outer 1
      outer 1
  - run: print("echoes", shared.echoes)
    prints: echoes 2
