title: Binding a method changes neither arguments nor results
rules: [authority.bound-on-read]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health.mirror(...) return events ~= nil, select("#", ...), ... end
  - run: |
      local hero = World.add("hero", "game.health")
      print(hero.mirror())
      print(hero.mirror(nil, "b", nil, nil))
    prints: |
      true 0
      true 4 nil b nil nil
