title: A destroy in a nested fire cuts short only that entity's fires
rules: [cleanup.during-fire]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      local hero, slime = World.add("hero", "game.health"), World.add("slime", "game.health")
      local bell = World.signal("hero")
      bell:Connect(function() hero:hit(1) end)
      bell:Connect(function() print("the rest of the hero's signal") end)
      hero.events.onHit:connect(function() slime:hit(2) end)
      hero.events.onHit:connect(function() print("the rest of the hero's event") end)
      slime.events.onHit:connect(function() World.destroy("hero") end)
      slime.events.onHit:connect(function() print("the rest of the slime's event") end)
      bell:Fire()
    prints: the rest of the slime's event
