title: A yield ends Awake with a logged error, and the rest of it never runs
rules: [awake.cannot-yield]
steps:
  - load: streaming
    source: |
      local Texture = Component.define("game.texture", { stage = 0 })
      function Texture:Awake()
          self.stage = 1
          coroutine.yield()
          self.stage = 2
      end
  - add: { entity: wall, component: game.texture }
    logs:
      - { traceback: streaming }
  - run: print("stage", World.get("wall", "game.texture").stage)
    prints: stage 1
