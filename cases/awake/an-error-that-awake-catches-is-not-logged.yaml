title: An error that Awake catches itself is not logged
rules: [awake.error-logged]
steps:
  - load: wiring
    source: |
      local Fuse = Component.define("game.fuse", { amps = 13 })
      function Fuse:Awake()
          print("own", (pcall(error, "blown")))
          print("engine's", (pcall(function() self.amps = false end)))
      end
  - add: { entity: kitchen, component: game.fuse }
    prints: |
      own false
      engine's false
