title: An instance stays the same while other components are added and removed
rules: [instance.identity]
steps:
  - load: parts
    source: |
      Component.define("game.wheel", { size = 17 })
      Component.define("game.horn", { volume = 3 })
  - run: |
      World.add("van", "game.wheel")
      local labels = { [World.add("car", "game.wheel")] = "car" }
      World.add("car", "game.horn")
      print("sibling added", labels[World.get("car", "game.wheel")])
      World.remove("car", "game.horn")
      print("sibling removed", labels[World.get("car", "game.wheel")])
      World.destroy("van")
      print("neighbour destroyed", labels[World.get("car", "game.wheel")])
      print("newcomer", labels[World.add("bus", "game.wheel")])
    prints: |
      sibling added car
      sibling removed car
      neighbour destroyed car
      newcomer nil
