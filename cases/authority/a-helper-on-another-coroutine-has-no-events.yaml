title: A helper on another coroutine has no events
rules: [authority.helpers]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function look(where) print(where, events ~= nil) end
      function Health:probe()
          look("called")
          coroutine.wrap(look)("as a coroutine")
          shared.bell:Fire("as a handler")
      end
      shared.look = look
  - run: |
      shared.bell = Signal.new()
      shared.bell:Connect(shared.look)
      World.add("hero", "game.health"):probe()
    prints: |
      called true
      as a coroutine false
      as a handler false
