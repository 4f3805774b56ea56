title: A foreign function put in the class is no method
rules: [authority.what-is-a-method]
steps:
  - load: library
    source: function shared.look() return events ~= nil end
  - run: function shared.peek() return events ~= nil end
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:own() return events ~= nil end
      Health.look, Health.peek, Health.kind = shared.look, shared.peek, type
  - run: |
      local hero = World.add("hero", "game.health")
      print("the owner's", hero:own())
      print("another script's", hero:look())
      print("a test's", hero:peek())
      print("a library's", hero:kind())
    prints: |
      the owner's true
      another script's false
      a test's false
      a library's userdata
