title: An instance is the same table key after a reload, and after one that failed
rules: [instance.lasting-identity]
steps:
  - load: motion
    source: Component.define("game.mover", { speed = 1.5 })
  - run: |
      shared.labels = {}
      for _, entity in { "hero", "slime" } do shared.labels[World.add(entity, "game.mover")] = entity end
  - load: motion
    source: Component.define("game.mover", { armor = 3, speed = 1.5 })
  - run: |
      World.collect()
      print(shared.labels[World.get("hero", "game.mover")], shared.labels[World.get("slime", "game.mover")])
    prints: hero slime
  - load: motion
    source: |
      Component.define("game.mover", { fuel = 10 })
      error("unfinished")
    raises: { mentions: unfinished }
  - run: print(shared.labels[World.get("hero", "game.mover")], shared.labels[World.get("slime", "game.mover")])
    prints: hero slime
