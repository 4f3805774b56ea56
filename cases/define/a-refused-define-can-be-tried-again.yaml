title: A define that was refused does not count as the load's one define of that name
rules: [define.caught-error, define.once-per-load]
steps:
  - load: notices
    source: |
      print("first try", (pcall(Component.define, "game.sign", { angle = 0, caption = "north" })))
      Component.define("game.sign", { caption = 7 })
    prints: first try false
  - run: print(World.fields("game.sign"), World.add("post", "game.sign").caption)
    prints: caption:F64 7
