title: The position of a failed fire looks past native frames
rules: [general.error-position, payload.wrong-kind]
steps:
  - run: |
      local onHit = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) }).emitter.onHit
      print("a number", (pcall(onHit.fire, onHit, { dmg = 1 })))
      local _, direct = pcall(onHit.fire, onHit, { dmg = true })
      local _, _, wrapped = pcall(pcall, onHit.fire, onHit, { dmg = true })
      print(string.match(direct, "^[^:]*:%d+:"), string.match(wrapped, "^[^:]*:%d+:"))
    prints: |
      a number true
      step1:3: step1:4:
