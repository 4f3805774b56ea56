title: An instance raises on an event that is not declared
rules: [authority.instance-facade, faces.undeclared]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: print("declared", World.add("hero", "game.health").events.onHit ~= nil)
    prints: declared true
  - run: print("misspelt", World.get("hero", "game.health").events.onHti)
    raises: {}
