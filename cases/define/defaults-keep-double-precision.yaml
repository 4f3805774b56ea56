title: A number default keeps all 64 bits
rules: [define.field-kinds]
steps:
  - load: astronomy
    source: |
      Component.define("game.orbit", { drift = 0.1, epoch = 2^53 - 1, mass = 1e300, pull = 1e-300 })
  - run: |
      local orbit = World.add("moon", "game.orbit")
      print(orbit.drift, orbit.epoch, orbit.mass, orbit.pull)
    prints: 0.1 9007199254740991 1e+300 1e-300
