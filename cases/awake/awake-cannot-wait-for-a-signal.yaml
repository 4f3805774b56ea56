title: Wait raises in Awake, even when a handler adds, and a later fire resumes nothing
rules: [awake.cannot-yield, signal.wait-cannot-yield]
steps:
  - load: streaming
    source: |
      local Texture = Component.define("game.texture", {})
      function Texture:Awake() print("waited", shared.ready:Wait()) end
  - run: |
      shared.ready = Signal.new()
      local spawn = Signal.new()
      spawn:Connect(function() print("added", type(World.add("wall", "game.texture"))) end)
      spawn:Fire()
    prints: added userdata
    logs:
      - { traceback: streaming }
  - run: |
      shared.ready:Connect(print)
      shared.ready:Fire("ready")
    prints: ready
