title: Awake runs before the add returns when a coroutine adds, and the coroutine can yield afterwards
rules: [awake.runs-once]
steps:
  - load: motion
    source: |
      local Mover = Component.define("game.mover", { speed = 1.5 })
      function Mover:Awake() self.speed *= 2 end
  - run: |
      local spawner = coroutine.wrap(function()
          coroutine.yield(World.add("hero", "game.mover").speed)
          return World.add("slime", "game.mover").speed
      end)
      print(spawner())
      print(spawner())
    prints: |
      3
      3
