title: An error in a nested Awake is logged once, and the outer Awake goes on
rules: [awake.nested-add, awake.error-logged]
steps:
  - load: engines
    source: |
      local Motor = Component.define("game.motor", { fuel = 50 })
      function Motor:Awake() error("stalled") end
  - load: chassis
    source: |
      local Body = Component.define("game.body", {})
      function Body:Awake() print("fitted a motor with", World.add("car", "game.motor").fuel) end
  - add: { entity: car, component: game.body }
    prints: fitted a motor with 50
    logs:
      - { mentions: stalled, traceback: engines }
