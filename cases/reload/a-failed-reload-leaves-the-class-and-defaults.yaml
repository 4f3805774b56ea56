title: After a failed reload, adds get the old defaults, Awake and methods, with the old globals
rules: [reload.failure-replaces-nothing]
steps:
  - load: motion
    source: |
      version = "old"
      local Mover = Component.define("game.mover", { speed = 1.5 })
      function Mover:gait() return "walk" end
      function Mover:Awake() print(version, self.speed, self:gait()) end
  - load: motion
    source: |
      version = "new"
      local Mover = Component.define("game.mover", { speed = 4 })
      function Mover:gait() return "run" end
      function Mover:Awake() print("replaced") end
      error("unfinished")
    raises: { mentions: unfinished }
  - add: { entity: hero, component: game.mover }
    prints: old 1.5 walk
