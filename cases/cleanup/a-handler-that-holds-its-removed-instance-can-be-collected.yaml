title: A handler that holds its removed instance can be collected
rules: [cleanup.connections-end, cleanup.remove-component]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      shared.weak = setmetatable({}, { __mode = "k" })
      function Health:listen(name)
          local calls = 0
          local function count() calls += self.hp end
          shared.weak[count] = name
          self.events.onHit:connect(count)
      end
  - run: for _, name in { "removed", "spared" } do World.add(name, "game.health"):listen(name) end
  - run: World.remove("removed", "game.health")
  - run: |
      World.collect()
      for _, name in shared.weak do print("alive", name) end
    prints: alive spared
