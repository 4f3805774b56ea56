title: A descriptor or payload that is not a table, or members without a descriptor, raise naming the event
rules: [faces.malformed-descriptor]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = { payload = {}, sync = false } })
      print("well formed", runtime.facade.onHit ~= nil)
    prints: well formed true
  - run: component_events.setup({ onHit = true })
    raises: { mentions: onHit }
  - run: component_events.setup({ onHit = { payload = "dmg", sync = false } })
    raises: { mentions: onHit }
  - run: component_events.setup({ onHit = { dmg = Field.number(0, NoSync) } })
    raises: { mentions: onHit }
