title: Teardown covers events that a reload kept or added
rules: [cleanup.connections-end, authority.faces-follow-reload]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: shared.kept = World.add("hero", "game.health").events.onHit:connect(print)
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }), onHeal = Event() },
      })
  - run: |
      local added = World.get("hero", "game.health").events.onHeal:connect(print)
      print("kept", shared.kept.Connected, "added", added.Connected)
      World.destroy("hero")
      print("kept", shared.kept.Connected, "added", added.Connected)
    prints: |
      kept true added true
      kept false added false
