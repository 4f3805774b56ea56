title: Methods and other members cannot be reached through a destroyed instance
rules: [instance.destroyed-keys]
steps:
  - load: motion
    source: |
      local Mover = setmetatable(Component.define("game.mover", {}), { __index = { mass = 70 } })
      Mover.limit = 30
      function Mover:gait() return "walk" end
  - run: |
      shared.mover = World.add("hero", "game.mover")
      print(shared.mover:gait(), shared.mover.limit, shared.mover.mass)
      World.remove("hero", "game.mover")
    prints: walk 30 70
  - run: print(shared.mover:gait())
    raises: {}
  - run: print(type(shared.mover.gait))
    raises: {}
  - run: print(shared.mover.limit)
    raises: {}
  - run: print(shared.mover.mass)
    raises: {}
