title: Running Awake, even one that fails, does not keep the instance alive
rules: [instance.weak-cache]
steps:
  - load: boot
    source: |
      shared.weak = setmetatable({}, { __mode = "v" })
      local Motor = Component.define("game.motor", { fuel = 50 })
      function Motor:Awake()
          shared.weak.motor = self
          print(type(shared.weak.motor))
          if shared.faulty then error("stalled") end
      end
  - add: { entity: car, component: game.motor }
    prints: userdata
  - run: |
      World.collect()
      print(type(shared.weak.motor))
      shared.faulty = true
    prints: nil
  - add: { entity: van, component: game.motor }
    prints: userdata
    logs: any
  - run: |
      World.collect()
      print(type(shared.weak.motor))
    prints: nil
