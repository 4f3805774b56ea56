title: A component added during a reload gets the old defaults and Awake, and is then migrated
rules: [reload.atomic]
steps:
  - load: motion
    source: |
      local Mover = Component.define("game.mover", { speed = 1.5 })
      function Mover:Awake() print("old awake", self.speed) end
  - load: motion
    source: |
      local Mover = Component.define("game.mover", { armor = 3, speed = 4 })
      function Mover:Awake() print("new awake", self.speed) end
      shared.mover = World.add("hero", "game.mover")
    prints: old awake 1.5
  - run: print(shared.mover.armor, shared.mover.speed)
    prints: 3 1.5
