title: Each of forty members arrives with the value that was fired
rules: [payload.delivered]
steps:
  - run: |
      local members, payload = {}, {}
      for i = 1, 40 do members["m" .. i], payload["m" .. i] = Field.number(0, NoSync), i end
      local runtime = component_events.setup({ onHit = { payload = members, sync = false } })
      runtime.facade.onHit:connect(function(p)
          local intact = 0
          for i = 1, 40 do
              if p["m" .. i] == i then intact += 1 end
          end
          print("intact", intact)
      end)
      runtime.emitter.onHit:fire(payload)
    prints: intact 40
