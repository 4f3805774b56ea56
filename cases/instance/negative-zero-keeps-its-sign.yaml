title: Writing -0 over 0, and 0 over -0, changes the sign
rules: [instance.special-numbers]
steps:
  - load: samples
    source: Component.define("game.sample", { zero = 0 })
  - run: |
      local sample = World.add("hero", "game.sample")
      sample.zero = -1 / math.huge
      print(1 / sample.zero, 1 / World.read("hero", "game.sample", "zero"))
      sample.zero = 0
      print(1 / sample.zero, 1 / World.read("hero", "game.sample", "zero"))
    prints: |
      -inf -inf
      inf inf
