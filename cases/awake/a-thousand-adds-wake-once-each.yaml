title: Each of a thousand components is woken once, during its own add
rules: [awake.runs-once]
steps:
  - load: swarm
    source: |
      local Bee = Component.define("game.bee", { number = 0 })
      shared.wakes = 0
      function Bee:Awake()
          shared.wakes += 1
          self.number += shared.wakes
      end
  - run: |
      local inTurn = 0
      for i = 1, 1000 do
          if World.add("bee" .. i, "game.bee").number == i then inTurn += 1 end
      end
      print("wakes", shared.wakes, "in turn", inTurn)
    prints: wakes 1000 in turn 1000
