title: Assigning events gives a string with the method's line
rules: [general.error-position, general.string-errors, authority.events-not-assignable]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:assignOther() other = {} end
      function Health:assign() events = {} end
  - run: |
      local hero = World.add("hero", "game.health")
      print(pcall(hero.assignOther, hero))
      local _, problem = pcall(hero.assign, hero)
      print(string.match(problem, "^[^:]*:%d+:"))
    prints: |
      true
      combat:5:
