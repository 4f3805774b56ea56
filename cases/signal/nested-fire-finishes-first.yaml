title: A fire from a handler finishes first, and the outer fire goes on with its own arguments
rules: [signal.immediate]
steps:
  - run: |
      local bell = Signal.new()
      bell:Connect(function(...) print("a", ...) end)
      bell:Connect(function(word)
          if word == "outer" then
              bell:Fire("inner", 2, 3)
              print("b fired")
          end
      end)
      bell:Connect(function(...) print("c", ...) end)
      bell:Fire("outer", 1)
    prints: |
      a outer 1
      a inner 2 3
      c inner 2 3
      b fired
      c outer 1
