title: define registers a Schema and returns the class whose Awake an add runs
rules: [define.registers]
steps:
  - run: print("before", World.fields("game.mover"))
    prints: before nil
  - load: motion
    source: |
      local Mover = Component.define("game.mover", { speed = 1.5 })
      function Mover:Awake() print("awake", self.speed) end
  - run: print("after", World.fields("game.mover"))
    prints: after speed:F64
  - add: { entity: hero, component: game.mover }
    prints: awake 1.5
