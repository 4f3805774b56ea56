title: Awake runs once for each add by the host
rules: [awake.runs-once]
steps:
  - load: motion
    source: |
      local Mover = Component.define("game.mover", { wakes = 0 })
      function Mover:Awake()
          self.wakes += 1
          print("awake", self.wakes)
      end
  - add: { entity: hero, component: game.mover }
    prints: awake 1
  - add: { entity: slime, component: game.mover }
    prints: awake 1
  - run: print(World.get("hero", "game.mover").wakes, World.get("slime", "game.mover").wakes)
    prints: 1 1
