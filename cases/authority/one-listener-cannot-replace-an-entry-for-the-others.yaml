title: One listener cannot replace an entry for the others
rules: [authority.instance-facade, faces.read-only]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
  - run: |
      local hero = World.add("hero", "game.health")
      local facade, entry = hero.events, hero.events.onHit
      local impostor = { connect = print }
      pcall(function() facade.onHit = impostor end)
      print("entry replaced", rawequal(facade.onHit, impostor))
      pcall(function() entry.connect = print end)
      print("method replaced", rawequal(entry.connect, print))
      hero.events.onHit:connect(function(p) print("heard", p.dmg) end)
      hero:hit(5)
    prints: |
      entry replaced false
      method replaced false
      heard 5
