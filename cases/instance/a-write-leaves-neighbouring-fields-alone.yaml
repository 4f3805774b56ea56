title: In a layout of mixed kinds, a write changes one field only
rules: [instance.host-storage]
steps:
  - load: samples
    source: Component.define("game.sample", { a = true, b = 0.1, c = true, d = true, e = 0.2, f = true })
  - run: |
      local sample = World.add("hero", "game.sample")
      local function show() print(sample.a, sample.b, sample.c, sample.d, sample.e, sample.f) end
      sample.c = false
      show()
      sample.a = false
      show()
      sample.e = 0
      show()
    prints: |
      true 0.1 false true 0.2 true
      false 0.1 false true 0.2 true
      false 0.1 false true 0 true
