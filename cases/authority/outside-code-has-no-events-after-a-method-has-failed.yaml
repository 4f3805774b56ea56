title: Outside code has no events after a method has failed
rules: [authority.outside-cannot-fire]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:Awake() error("stumbled") end
      function Health:fumble()
          print("in a method", events ~= nil)
          error("fumbled")
      end
  - run: |
      World.add("hero", "game.health")
      print("after Awake", events ~= nil)
    prints: after Awake false
    logs:
      - { mentions: stumbled }
  - run: |
      pcall(function() World.get("hero", "game.health"):fumble() end)
      print("after the method", events ~= nil)
    prints: |
      in a method true
      after the method false
