title: Of many members of the wrong kind, the error names the first by name
rules: [payload.error-names]
steps:
  - run: |
      local members = {}
      for i = 10, 49 do members["m" .. i] = Field.number(0, NoSync) end
      local onHit = component_events.setup({ onHit = Event(members) }).emitter.onHit
      function shared.spoilFrom(first)
          local payload = {}
          for i = 49, 10, -1 do payload["m" .. i] = i >= first and "heavy" or i end
          onHit:fire(payload)
      end
      print("valid", (pcall(shared.spoilFrom, 50)))
    prints: valid true
  - run: shared.spoilFrom(10)
    raises: { mentions: m10 }
  - run: shared.spoilFrom(23)
    raises: { mentions: m23 }
  - run: shared.spoilFrom(41)
    raises: { mentions: m41 }
