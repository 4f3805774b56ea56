title: A stack overflow in a handler is an ordinary error
rules: [general.luau-errors, signal.error-logged]
steps:
  - run: |
      local function dive() return 1 + dive() end
      local bell = Signal.new()
      bell:Once(dive)
      bell:Connect(function(round) print("heard", round) end)
      bell:Fire(1)
      bell:Fire(2)
    prints: |
      heard 1
      heard 2
    logs:
      - { mentions: [stack, overflow] }
