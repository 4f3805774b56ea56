title: The error for a destroyed instance names the field, and says only one of read and write
rules: [instance.errors-name-field, instance.destroyed]
steps:
  - load: motion
    source: Component.define("game.mover", { enabled = true, speed = 1.5 })
  - run: |
      shared.removed, shared.gone = World.add("hero", "game.mover"), World.add("slime", "game.mover")
      print(shared.removed.speed, shared.gone.enabled)
      World.remove("hero", "game.mover")
      World.destroy("slime")
    prints: 1.5 true
  - run: print(shared.removed.speed)
    raises: { mentions: [read, speed], omits: write }
  - run: shared.removed.enabled = false
    raises: { mentions: [write, enabled], omits: read }
  - run: print(shared.gone.enabled)
    raises: { mentions: [read, enabled], omits: write }
  - run: shared.gone.speed = 2
    raises: { mentions: [write, speed], omits: read }
