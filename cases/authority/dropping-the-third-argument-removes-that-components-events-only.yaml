title: Dropping the third argument removes that component's events only
rules: [authority.removed-event]
steps:
  - load: combat
    source: |
      Component.define("game.health", {}, { events = { onHit = Event() } })
      Component.define("game.shield", {}, { events = { onHit = Event() } })
  - run: |
      shared.health = World.add("hero", "game.health").events.onHit:connect(print)
      shared.shield = World.add("hero", "game.shield").events.onHit:connect(print)
  - load: combat
    source: |
      Component.define("game.health", {})
      Component.define("game.shield", {}, { events = { onHit = Event() } })
  - run: print("health", shared.health.Connected, "shield", shared.shield.Connected)
    prints: health false shield true
