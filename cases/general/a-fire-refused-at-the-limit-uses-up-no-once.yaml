title: A fire refused at the limit uses up no Once
rules: [general.nesting-limit, signal.once]
steps:
  - run: |
      local depth, spent = 0, 0
      local function descend()
          depth += 1
          local bell = Signal.new()
          local connection = bell:Once(descend)
          local fired, problem = pcall(bell.Fire, bell)
          -- Luau's own limit may strike anywhere in a fire, so it promises nothing.
          if not fired and not string.find(problem, "stack overflow") and not connection.Connected then
              spent += 1
          end
      end
      descend()
      print("beyond 32 deep", depth > 32, "spent by a refused fire", spent)
    prints: beyond 32 deep true spent by a refused fire 0
    logs: any
