title: Changing the caller's table during or after a fire does not change what subscribers got
rules: [payload.frozen-copy]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local sent, kept = { dmg = 3 }, nil
      runtime.facade.onHit:connect(function() sent.dmg = "heavy" end)
      runtime.facade.onHit:connect(function(p)
          kept = p
          print("during", p.dmg)
      end)
      runtime.emitter.onHit:fire(sent)
      sent.dmg = 9
      print("after", kept.dmg)
    prints: |
      during 3
      after 3
