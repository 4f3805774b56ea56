title: A refused second add keeps the values and the instance, and does not run Awake
rules: [awake.already-added]
steps:
  - load: motion
    source: |
      local Mover = Component.define("game.mover", { speed = 1.5 })
      function Mover:Awake() print("awake") end
  - run: |
      shared.mover = World.add("hero", "game.mover")
      shared.mover.speed = 9
      print("again", (pcall(World.add, "hero", "game.mover")))
    prints: |
      awake
      again false
  - add: { entity: hero, component: game.mover }
    raises: {}
  - run: |
      print(shared.mover.speed, shared.mover == World.get("hero", "game.mover"))
      World.remove("hero", "game.mover")
      print("after one removal", World.get("hero", "game.mover"))
    prints: |
      9 true
      after one removal nil
