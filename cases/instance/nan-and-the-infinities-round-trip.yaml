title: NaN and both infinities are stored and read back as they were written
rules: [instance.special-numbers]
steps:
  - load: samples
    source: Component.define("game.sample", { high = 1, low = 1, odd = 1 })
  - run: |
      local sample = World.add("hero", "game.sample")
      sample.high, sample.low, sample.odd = math.huge, -math.huge, 0 / 0
      local function stored(field) return World.read("hero", "game.sample", field) end
      print(sample.high, sample.low, type(sample.odd), sample.odd ~= sample.odd)
      print(stored("high"), stored("low"), type(stored("odd")), stored("odd") ~= stored("odd"))
      sample.odd = 2
      print(sample.odd)
    prints: |
      inf -inf number true
      inf -inf number true
      2
