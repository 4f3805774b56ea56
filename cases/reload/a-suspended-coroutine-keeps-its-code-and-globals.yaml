title: A coroutine suspended across a reload goes on in its old code, with the migrated component
rules: [reload.old-code]
steps:
  - load: motion
    source: |
      boost = 2
      local Mover = Component.define("game.mover", { speed = 1.5 })
      function Mover:Awake()
          shared.resume = coroutine.wrap(function()
              coroutine.yield(self.speed)
              self.speed *= boost
          end)
          shared.resume()
      end
  - add: { entity: hero, component: game.mover }
  - load: motion
    source: |
      boost = 100
      Component.define("game.mover", { armor = 7, speed = 1.5 })
  - run: |
      shared.resume()
      print(World.read("hero", "game.mover", "armor"), World.read("hero", "game.mover", "speed"))
    prints: 7 3
