title: Each define of a script gives a Schema and a class of its own
rules: [define.registers]
steps:
  - load: parts
    source: |
      local Wheel = Component.define("game.wheel", { size = 17 })
      local Motor = Component.define("game.motor", { running = true })
      local Horn = Component.define("game.horn", { size = 3 })
      function Wheel:Awake() print("wheel", self.size) end
      function Motor:Awake() print("motor", self.running) end
      function Horn:Awake() print("horn", self.size) end
  - run: |
      for _, name in { "game.wheel", "game.motor", "game.horn" } do
          World.add("car", name)
          print(World.fields(name))
      end
    prints: |
      wheel 17
      size:F64
      motor true
      running:Bool
      horn 3
      size:F64
