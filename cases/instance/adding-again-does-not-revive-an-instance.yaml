title: The instance of a removed component stays destroyed when the component is added again
rules: [instance.stays-destroyed]
steps:
  - load: vitals
    source: Component.define("game.health", { hp = 100 })
  - run: |
      shared.old = World.add("hero", "game.health")
      World.remove("hero", "game.health")
      local new = World.add("hero", "game.health")
      print("same", new == shared.old, "same key", ({ [new] = true })[shared.old])
    prints: same false same key nil
  - run: print(shared.old.hp)
    raises: { mentions: read }
  - run: shared.old.hp = 1
    raises: { mentions: write }
  - run: print(World.get("hero", "game.health").hp)
    prints: 100
