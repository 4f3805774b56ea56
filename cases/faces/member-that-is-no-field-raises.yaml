title: A payload member that is no Field raises at setup, naming the event
rules: [faces.malformed-descriptor]
steps:
  - run: |
      function shared.declare(member)
          local payload = { armor = Field.number(0, NoSync), dmg = member, zone = Field.number(0, NoSync) }
          return component_events.setup({ onHit = { payload = payload, sync = false } })
      end
      print("well formed", shared.declare(Field.number(0, NoSync)).facade.onHit ~= nil)
    prints: well formed true
  - run: shared.declare(0)
    raises: { mentions: onHit }
  - run: shared.declare({})
    raises: { mentions: onHit }
  - run: shared.declare(Field.number)
    raises: { mentions: onHit }
  - run: shared.declare(NoSync)
    raises: { mentions: onHit }
