title: A malformed declaration raises at define, naming the event
rules: [authority.define-options, faces.malformed-descriptor]
steps:
  - load: combat
    source: |
      Component.define("game.health", {}, { events = { onHit = { payload = { dmg = Field.number(0, NoSync) } } } })
      print("defined")
    prints: defined
  - load: magic
    source: Component.define("game.mana", {}, { events = { onCast = { payload = { cost = 3 } } } })
    raises: { mentions: onCast }
