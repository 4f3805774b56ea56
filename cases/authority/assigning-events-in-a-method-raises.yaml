title: Assigning events in a method raises
rules: [authority.events-not-assignable]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
      function Health:assignOther(value) other = value end
      function Health:assign(value) events = value end
  - run: |
      shared.hero = World.add("hero", "game.health")
      shared.hero.events.onHit:connect(function(p) print("hero", p.dmg) end)
      local hero = shared.hero
      print("another global", (pcall(hero.assignOther, hero, {})))
      print("a table", (pcall(hero.assign, hero, {})))
      print("nil", (pcall(hero.assign, hero, nil)))
      hero:hit(5)
    prints: |
      another global true
      a table false
      nil false
      hero 5
