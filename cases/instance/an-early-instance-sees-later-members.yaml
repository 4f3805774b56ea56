title: An instance made during the load sees the members that its class gets afterwards
rules: [instance.members, define.live-at-once]
steps:
  - load: motion
    source: |
      local Mover = Component.define("game.mover", { speed = 1.5 })
      function Mover:gait() return "walk" end
      shared.mover = World.add("hero", "game.mover")
      print(shared.mover:gait())
      function Mover:gait() return "run" end
      Mover.limit = 30
    prints: walk
  - run: print(shared.mover:gait(), shared.mover.limit)
    prints: run 30
