title: Methods come from the loading script, not the caller of define
rules: [authority.what-is-a-method, define.loader-owns]
steps:
  - load: library
    source: |
      function shared.declare(name)
          local Class = Component.define(name, {}, { events = { onHit = Event() } })
          function Class:supplied() return events ~= nil end
          return Class
      end
  - load: combat
    source: |
      local Health = shared.declare("game.health")
      function Health:own() return events ~= nil end
  - run: |
      local hero = World.add("hero", "game.health")
      print("own", hero:own(), "supplied", hero:supplied())
    prints: own true supplied false
