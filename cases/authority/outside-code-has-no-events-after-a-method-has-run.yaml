title: Outside code has no events after a method has run
rules: [authority.outside-cannot-fire]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:Awake() print("in Awake", events ~= nil) end
      function Health:look() print("in a method", events ~= nil) end
  - run: |
      local hero = World.add("hero", "game.health")
      print("outside", events ~= nil)
      hero:look()
      print("outside", events ~= nil)
    prints: |
      in Awake true
      outside false
      in a method true
      outside false
  - load: bystander
    source: print("another script", events ~= nil)
    prints: another script false
