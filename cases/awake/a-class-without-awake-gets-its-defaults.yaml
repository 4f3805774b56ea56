title: A class without Awake is added silently, with its defaults, by a script or the host
rules: [awake.optional, awake.defaults-first]
steps:
  - load: scenery
    source: Component.define("game.tree", { height = 4, leafy = true })
  - add: { entity: oak, component: game.tree }
  - run: |
      print(World.read("oak", "game.tree", "height"), World.read("oak", "game.tree", "leafy"))
      local elm = World.add("elm", "game.tree")
      print(elm.height, elm.leafy)
    prints: |
      4 true
      4 true
