title: The events of an instance cannot be assigned
rules: [authority.events-not-assignable]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      local hero, slime = World.add("hero", "game.health"), World.add("slime", "game.health")
      print("a field", (pcall(function() hero.hp = 1 end)))
      print("another facade", (pcall(function() hero.events = slime.events end)))
      print("nil", (pcall(function() hero.events = nil end)))
      hero.events.onHit:connect(function(p) print("heard", p.dmg) end)
      hero:hit(5)
    prints: |
      a field true
      another facade false
      nil false
      heard 5
