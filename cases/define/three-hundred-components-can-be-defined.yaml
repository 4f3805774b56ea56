title: Three hundred components each keep their own defaults and class
rules: [define.registers]
steps:
  - load: catalogue
    source: |
      for i = 1, 300 do
          local Item = Component.define("game.item" .. i, { price = i, rank = 0 })
          function Item:Awake() self.rank = i end
      end
  - run: |
      local matching = 0
      for i = 1, 300 do
          local item = World.add("shelf" .. i % 30, "game.item" .. i)
          if item.price == i and item.rank == i then matching += 1 end
      end
      print("matching", matching)
    prints: matching 300
