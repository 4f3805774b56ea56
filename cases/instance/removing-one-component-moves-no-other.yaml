title: Instances keep reaching their own values when earlier ones are removed
rules: [instance.host-storage]
steps:
  - load: swarm
    source: Component.define("game.bee", { pollen = 0 })
  - run: |
      local bees = {}
      for i = 1, 5 do
          bees[i] = World.add("bee" .. i, "game.bee")
          bees[i].pollen = i
      end
      World.remove("bee1", "game.bee")
      World.destroy("bee3")
      World.add("bee6", "game.bee").pollen = 6
      for _, i in { 2, 4, 5 } do
          bees[i].pollen *= 10
          print(bees[i].pollen, World.read("bee" .. i, "game.bee", "pollen"))
      end
      print(World.get("bee6", "game.bee").pollen)
    prints: |
      20 20
      40 40
      50 50
      6
