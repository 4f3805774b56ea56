title: A component with no events does not borrow its caller's
rules: [authority.no-events, authority.emitter-in-methods]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      local Rock = Component.define("game.rock", {})
      function Rock:list()
          local count = 0
          for _ in events do count += 1 end
          return count
      end
      Health.list = Rock.list
      function Health:compare(rock) print("health", self:list(), "rock", rock:list()) end
  - run: World.add("hero", "game.health"):compare(World.add("hero", "game.rock"))
    prints: health 1 rock 0
