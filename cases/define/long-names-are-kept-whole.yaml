title: Long component and field names that differ only at the end stay apart
rules: [define.registers]
steps:
  - load: verbose
    source: |
      local stem = string.rep("x", 80)
      Component.define("game." .. stem .. "a", { [stem .. "a"] = 1, [stem .. "b"] = 2 })
      Component.define("game." .. stem .. "b", { [stem .. "a"] = 3, [stem .. "b"] = 4 })
  - run: |
      local stem = string.rep("x", 80)
      for _, ending in { "a", "b" } do
          local instance = World.add("hero", "game." .. stem .. ending)
          print(instance[stem .. "a"], instance[stem .. "b"])
      end
    prints: |
      1 2
      3 4
