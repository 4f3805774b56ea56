title: Entities destroyed in one step are all disconnected
rules: [cleanup.destroy-disconnects]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:lend() return events.onHit end
  - run: |
      for i = 1, 50 do
          shared["bullet" .. i] = World.add("bullet" .. i, "game.health")
          shared["bullet" .. i].events.onHit:connect(function() print("bullet", i) end)
          shared[i] = shared["bullet" .. i]:lend()
      end
      shared[50]:fire({ dmg = 1 })
    prints: bullet 50
  - run: for i = 1, 50 do World.destroy("bullet" .. i) end
  - run: pcall(function() shared[1]:fire({ dmg = 1 }) end)
  - run: pcall(function() shared[2]:fire({ dmg = 1 }) end)
  - run: pcall(function() shared[25]:fire({ dmg = 1 }) end)
  - run: pcall(function() shared[49]:fire({ dmg = 1 }) end)
  - run: pcall(function() shared[50]:fire({ dmg = 1 }) end)
