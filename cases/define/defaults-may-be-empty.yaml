title: A component with no fields can be defined, added, woken and removed
rules: [define.arguments]
steps:
  - load: markers
    source: |
      local Tag = Component.define("game.tag", {})
      function Tag:Awake() print("awake", type(self)) end
  - run: print("layout", string.format("%q", World.fields("game.tag")))
    prints: layout ""
  - add: { entity: hero, component: game.tag }
    prints: awake userdata
  - run: |
      print("added", type(World.get("hero", "game.tag")))
      World.remove("hero", "game.tag")
      print("removed", World.get("hero", "game.tag"))
    prints: |
      added userdata
      removed nil
