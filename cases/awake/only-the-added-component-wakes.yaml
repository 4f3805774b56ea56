title: Adding a component to an entity neither wakes nor resets the ones that it has
rules: [awake.runs-once]
steps:
  - load: parts
    source: |
      for _, name in { "wheel", "motor", "horn" } do
          local Part = Component.define("game." .. name, { wakes = 0 })
          function Part:Awake()
              self.wakes += 1
              print(name)
          end
      end
  - add: { entity: car, component: game.motor }
    prints: motor
  - run: World.add("car", "game.horn")
    prints: horn
  - add: { entity: car, component: game.wheel }
    prints: wheel
  - run: |
      print(World.get("car", "game.motor").wakes, World.get("car", "game.horn").wakes)
    prints: 1 1
