title: A destroy during a fire in Awake skips the rest
rules: [cleanup.during-fire, awake.may-remove]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:Awake()
          self.events.onHit:connect(function()
              print("first")
              World.destroy("spark")
          end)
          self.events.onHit:connect(function() print("second") end)
          events.onHit:fire()
          print("Awake goes on")
      end
  - add: { entity: spark, component: game.health }
    prints: |
      first
      Awake goes on
