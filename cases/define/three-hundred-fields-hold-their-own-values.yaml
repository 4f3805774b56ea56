title: A component with three hundred fields of both kinds keeps them all apart
rules: [define.field-kinds]
steps:
  - load: ledger
    source: |
      local defaults = {}
      for i = 1, 150 do
          defaults["count" .. i], defaults["flag" .. i] = i, i % 3 == 0
      end
      Component.define("game.wide", defaults)
  - run: |
      local wide, atDefault, asWritten = World.add("hero", "game.wide"), 0, 0
      for i = 1, 150 do
          if wide["count" .. i] == i and wide["flag" .. i] == (i % 3 == 0) then atDefault += 1 end
          wide["count" .. i], wide["flag" .. i] = -i, i % 5 == 0
      end
      for i = 1, 150 do
          if wide["count" .. i] == -i and wide["flag" .. i] == (i % 5 == 0) then asWritten += 1 end
      end
      print("pairs at default", atDefault, "as written", asWritten)
    prints: pairs at default 150 as written 150
