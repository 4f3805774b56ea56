title: An event still delivers after 300 refused fires
rules: [payload.wrong-kind]
steps:
  - run: |
      local schema = { onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false } }
      local runtime = component_events.setup(schema)
      runtime.facade.onHit:connect(function(p) print("heard", p.dmg) end)
      shared.onHit = runtime.emitter.onHit
      local refused = 0
      for _ = 1, 300 do
          if not pcall(function() shared.onHit:fire({ dmg = "heavy" }) end) then refused += 1 end
      end
      print("refused", refused)
    prints: refused 300
  - run: shared.onHit:fire({ dmg = 3 })
    prints: heard 3
