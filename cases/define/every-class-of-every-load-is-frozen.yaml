title: Each class is open until its load ends and frozen afterwards, in a reload too
rules: [define.class-frozen]
steps:
  - run: |
      function shared.report() print(table.isfrozen(shared.Wheel), table.isfrozen(shared.Horn)) end
      function shared.build()
          shared.Wheel = Component.define("game.wheel", { size = 17 })
          shared.Horn = Component.define("game.horn", { volume = 3 })
          World.add(shared.entity, "game.wheel")
          shared.report()
      end
  - load: parts
    source: shared.entity = "car" shared.build()
    prints: false false
  - run: shared.report()
    prints: true true
  - load: parts
    source: shared.entity = "van" shared.build()
    prints: false false
  - run: shared.report()
    prints: true true
