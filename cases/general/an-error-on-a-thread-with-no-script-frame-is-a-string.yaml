title: An error on a thread with no script frame is a string
rules: [general.string-errors, awake.undefined-name]
steps:
  - load: motion
    source: Component.define("game.mover", { speed = 1.5 })
  - run: |
      for _, component in { "game.mover", "game.flier" } do
          local added, result = coroutine.resume(coroutine.create(World.add), "hero", component)
          print(added, type(result))
      end
    prints: |
      true userdata
      false string
