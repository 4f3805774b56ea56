title: An instance is collected even though methods were called through it
rules: [instance.weak-cache, instance.members]
steps:
  - load: motion
    source: |
      local Mover = Component.define("game.mover", { speed = 1.5 })
      function Mover:boost() self.speed *= 2 end
  - run: |
      local mover = World.add("hero", "game.mover")
      mover:boost()
      shared.weak = setmetatable({ mover = mover }, { __mode = "v" })
      print(type(shared.weak.mover))
    prints: userdata
  - run: |
      World.collect()
      print(type(shared.weak.mover))
      World.get("hero", "game.mover"):boost()
      print(World.read("hero", "game.mover", "speed"))
    prints: |
      nil
      6
