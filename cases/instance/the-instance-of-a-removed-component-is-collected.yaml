title: The instance of a removed component or a destroyed entity is collected too
rules: [instance.weak-cache]
steps:
  - load: motion
    source: Component.define("game.mover", { speed = 1.5 })
  - run: |
      local hero, slime = World.add("hero", "game.mover"), World.add("slime", "game.mover")
      shared.weak = setmetatable({ hero = hero, slime = slime }, { __mode = "v" })
      print(type(shared.weak.hero), type(shared.weak.slime))
      World.remove("hero", "game.mover")
      World.destroy("slime")
    prints: userdata userdata
  - run: |
      World.collect()
      print(type(shared.weak.hero), type(shared.weak.slime))
    prints: nil nil
