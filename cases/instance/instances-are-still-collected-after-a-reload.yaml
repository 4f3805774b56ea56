title: Instances from before and after a reload are collected alike
rules: [instance.weak-cache]
steps:
  - load: motion
    source: Component.define("game.mover", { speed = 1.5 })
  - run: |
      shared.weak = setmetatable({}, { __mode = "v" })
      shared.weak.before = World.add("hero", "game.mover")
  - load: motion
    source: Component.define("game.mover", { armor = 3, speed = 1.5 })
  - run: |
      local after = World.add("slime", "game.mover")
      shared.weak.after = after
      print(type(shared.weak.after))
    prints: userdata
  - run: |
      World.collect()
      print(type(shared.weak.before), type(shared.weak.after))
    prints: nil nil
