title: A default of false makes a field like any other
rules: [define.field-kinds]
steps:
  - load: doors
    source: Component.define("game.door", { open = false })
  - run: |
      local door = World.add("gate", "game.door")
      print(type(door.open), door.open)
      door.open = true
      print(type(door.open), door.open)
    prints: |
      boolean false
      boolean true
