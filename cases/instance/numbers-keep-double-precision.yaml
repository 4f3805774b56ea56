title: A number keeps all 64 bits on its way to the storage and back
rules: [instance.host-storage, define.field-kinds]
steps:
  - load: astronomy
    source: Component.define("game.orbit", { sent = 0, received = 0 })
  - run: |
      local orbit = World.add("moon", "game.orbit")
      for _, value in { 0.1, 1 / 3, 2^24 + 1, 1 - 2^53, 1e300, 1e-300 } do
          orbit.sent = value
          World.write("moon", "game.orbit", "received", value)
          print(World.read("moon", "game.orbit", "sent"), orbit.received)
      end
    prints: |
      0.1 0.1
      0.3333333333333333 0.3333333333333333
      16777217 16777217
      -9007199254740991 -9007199254740991
      1e+300 1e+300
      1e-300 1e-300
