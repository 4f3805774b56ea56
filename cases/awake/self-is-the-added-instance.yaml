title: self in Awake is the instance of the component being added
rules: [awake.runs-once]
steps:
  - load: motion
    source: |
      local Mover = Component.define("game.mover", { speed = 1.5 })
      function Mover:Awake()
          shared.woken = self
          print(type(self), self == World.get("hero", "game.mover"), self == World.get("slime", "game.mover"))
      end
  - add: { entity: hero, component: game.mover }
    prints: userdata true false
  - run: |
      local added = World.add("slime", "game.mover")
      print("returned", added == shared.woken)
    prints: |
      userdata false true
      returned true
