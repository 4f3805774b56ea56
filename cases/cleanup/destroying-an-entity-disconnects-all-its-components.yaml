title: Destroying an entity disconnects all its components
rules: [cleanup.destroy-disconnects]
steps:
  - load: combat
    source: |
      for _, name in { "game.armor", "game.health", "game.shield" } do
          local Class = Component.define(name, { hp = 100 }, {
              events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
          })
          function Class:lend() return events.onHit end
      end
  - run: |
      for i, name in { "game.armor", "game.health", "game.shield" } do
          shared[name] = World.add("hero", name)
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
          shared[i] = shared[name]:lend()
      end
      shared[3]:fire({ dmg = 1 })
    prints: game.shield 1
  - run: World.destroy("hero")
  - run: pcall(function() shared[1]:fire({ dmg = 2 }) end)
  - run: pcall(function() shared[2]:fire({ dmg = 3 }) end)
  - run: pcall(function() shared[3]:fire({ dmg = 4 }) end)
