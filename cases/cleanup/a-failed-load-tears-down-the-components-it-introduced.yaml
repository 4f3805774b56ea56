title: A failed load tears down the components it introduced
rules: [cleanup.remove-component, reload.failure-claims-nothing]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      shared.onHit = World.add("hero", "game.health").events.onHit
      shared.connection = shared.onHit:connect(print)
      print("connected", shared.connection.Connected)
      error("unfinished")
    prints: connected true
    raises: { mentions: unfinished }
  - run: |
      print("connected", shared.connection.Connected)
      print("can connect", (pcall(function() shared.onHit:connect(print) end)))
    prints: |
      connected false
      can connect false
