title: Writing a member through the instance raises, whether it is the class's own or inherited
rules: [instance.members-not-writable]
steps:
  - load: motion
    source: |
      local base = { mass = 70 }
      local Mover = setmetatable(Component.define("game.mover", { speed = 1.5 }), { __index = base })
      Mover.limit = 30
      function Mover:gait() return "walk" end
  - run: |
      shared.mover = World.add("hero", "game.mover")
      shared.mover.speed = 9
  - run: shared.mover.limit = 60
    raises: {}
  - run: shared.mover.mass = 80
    raises: {}
  - run: shared.mover.gait = function() return "run" end
    raises: {}
  - run: shared.mover.gait = nil
    raises: {}
  - run: print(shared.mover.speed, shared.mover.limit, shared.mover.mass, shared.mover:gait())
    prints: 9 30 70 walk
