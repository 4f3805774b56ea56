title: A reload can drop a name if it removes the components before it ends
rules: [reload.dropped-name-in-use]
steps:
  - load: parts
    source: Component.define("game.horn", { volume = 3 })
  - run: World.add("car", "game.horn").volume = 11
  - load: parts
    source: |
      Component.define("game.siren", { volume = 0 })
      World.add("car", "game.siren").volume = World.get("car", "game.horn").volume
      World.remove("car", "game.horn")
  - run: print(World.fields("game.horn"), World.get("car", "game.siren").volume)
    prints: nil 11
