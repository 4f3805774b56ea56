title: A coroutine that Awake starts can yield, and carry on with self after the add
rules: [awake.others-may-yield]
steps:
  - load: streaming
    source: |
      local Texture = Component.define("game.texture", { stage = 0 })
      function Texture:Awake()
          shared.resume = coroutine.wrap(function()
              self.stage = 1
              self.stage = coroutine.yield("paused")
          end)
          print(shared.resume(), "at", self.stage)
      end
  - add: { entity: wall, component: game.texture }
    prints: paused at 1
  - run: |
      shared.resume(5)
      print("resumed to", World.read("wall", "game.texture", "stage"))
    prints: resumed to 5
