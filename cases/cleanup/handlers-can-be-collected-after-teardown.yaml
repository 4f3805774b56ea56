title: Handlers can be collected after teardown
rules: [cleanup.connections-end]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: |
      shared.weak, shared.held = setmetatable({}, { __mode = "k" }), {}
      local function handler(name)
          local calls = 0
          local function count() calls += 1 end
          shared.weak[count] = name
          return count
      end
      for _, name in { "destroyed", "spared" } do
          local onHit, bell = World.add(name, "game.health").events.onHit, World.signal(name)
          shared.held[name] = { onHit, bell, onHit:connect(handler(name)), onHit:once(handler(name)), bell:Connect(handler(name)) }
      end
  - run: World.destroy("destroyed")
  - run: |
      World.collect()
      for _, name in shared.weak do print("alive", name) end
    prints: |
      alive spared
      alive spared
      alive spared
