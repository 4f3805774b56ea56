title: Names that differ only in case, in a prefix or in their ending are different components
rules: [define.registers]
steps:
  - load: first
    source: |
      Component.define("game.mover", { tag = 1 })
      Component.define("game.Mover", { tag = 2 })
      Component.define("game.move", { tag = 3 })
  - load: second
    source: |
      Component.define("game.movers", { tag = 4 })
      Component.define("menu.mover", { tag = 5 })
  - run: |
      local tags = {}
      for i, name in { "game.mover", "game.Mover", "game.move", "game.movers", "menu.mover" } do
          tags[i] = World.add("hero", name).tag
      end
      print(table.concat(tags, " "))
      print("undefined", World.fields("game.mov"), World.fields("mover"))
    prints: |
      1 2 3 4 5
      undefined nil nil
