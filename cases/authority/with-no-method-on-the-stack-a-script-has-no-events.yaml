title: With no method on the stack a script has no events
rules: [authority.helpers]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:armed() return events ~= nil end
      function shared.helper() return events end
      shared.Health = Health
      print("through an instance", World.add("hero", "game.health"):armed())
      print("top level", events)
    prints: |
      through an instance true
      top level nil
  - run: |
      print("helper", shared.helper())
      print("through the class", shared.Health.armed(World.get("hero", "game.health")))
    prints: |
      helper nil
      through the class false
