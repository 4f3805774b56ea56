title: Each Schema of a script is migrated by its name, whatever the order of the defines
rules: [reload.keeps-values, reload.replaces-schema]
steps:
  - load: parts
    source: |
      Component.define("game.wheel", { wear = 0 })
      Component.define("game.motor", { wear = 0 })
      Component.define("game.horn", { wear = 0 })
  - run: for i, name in { "game.wheel", "game.motor", "game.horn" } do World.add("car", name).wear = i end
  - load: parts
    source: |
      Component.define("game.horn", { pitch = 0, wear = 0 })
      Component.define("game.wheel", { grip = 0, size = 0, wear = 0 })
      Component.define("game.motor", { running = true, wear = 0 })
  - run: |
      for _, name in { "game.wheel", "game.motor", "game.horn" } do
          print(World.get("car", name).wear, World.fields(name))
      end
    prints: |
      1 grip:F64 size:F64 wear:F64
      2 running:Bool wear:F64
      3 pitch:F64 wear:F64
