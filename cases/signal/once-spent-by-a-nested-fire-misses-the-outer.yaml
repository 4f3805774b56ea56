title: A Once handler that a nested fire reached first is not called by the outer fire
rules: [signal.once-reentrant]
steps:
  - run: |
      local bell = Signal.new()
      bell:Connect(function(word)
          if word == "outer" then bell:Fire("inner") end
      end)
      bell:Once(function(word) print("once", word) end)
      bell:Connect(function(word) print("always", word) end)
      bell:Fire("outer")
    prints: |
      once inner
      always inner
      always outer
