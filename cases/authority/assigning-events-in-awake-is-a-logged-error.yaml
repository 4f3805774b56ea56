title: Assigning events in Awake is a logged error
rules: [authority.events-not-assignable]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:Awake()
          other = {}
          print("assigned another global")
          events = {}
          print("assigned the emitter")
      end
  - add: { entity: hero, component: game.health }
    prints: assigned another global
    logs:
      - { traceback: combat }
