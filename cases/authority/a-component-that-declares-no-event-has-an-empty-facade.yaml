title: A component that declares no event has an empty facade
rules: [authority.no-events]
steps:
  - load: scenery
    source: |
      Component.define("game.bell", {}, { events = { onRing = Event() } })
      Component.define("game.rock", {})
      Component.define("game.tree", {}, {})
      Component.define("game.wall", {}, { events = {} })
  - run: |
      for _, name in { "game.bell", "game.rock", "game.tree", "game.wall" } do
          local facade, count = World.add("yard", name).events, 0
          for _ in facade do count += 1 end
          print(name, count, (pcall(function() return facade.onRing end)))
      end
    prints: |
      game.bell 1 true
      game.rock 0 false
      game.tree 0 false
      game.wall 0 false
