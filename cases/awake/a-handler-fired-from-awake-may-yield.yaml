title: A handler that Awake fires can yield without stopping Awake
rules: [awake.others-may-yield, signal.handler-yield]
steps:
  - load: spawning
    source: |
      local Slime = Component.define("game.slime", { size = 2 })
      function Slime:Awake()
          shared.spawned:Fire(self.size)
          print("awake ends")
      end
  - run: |
      shared.spawned, shared.tick = Signal.new(), Signal.new()
      shared.spawned:Connect(function(size)
          print("handler", size)
          print("handler resumed by", shared.tick:Wait())
      end)
  - add: { entity: blob, component: game.slime }
    prints: |
      handler 2
      awake ends
  - run: shared.tick:Fire("tick")
    prints: handler resumed by tick
