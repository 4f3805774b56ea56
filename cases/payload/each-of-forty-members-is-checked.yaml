title: One wrong member among forty is refused, whichever it is
rules: [payload.wrong-kind]
steps:
  - run: |
      local members, valid = {}, {}
      for i = 1, 40 do members["m" .. i], valid["m" .. i] = Field.number(0, NoSync), i end
      local runtime = component_events.setup({ onHit = { payload = members, sync = false } })
      runtime.facade.onHit:connect(function(p) print("heard", p.m1, p.m40) end)
      shared.onHit, shared.valid = runtime.emitter.onHit, valid
      shared.onHit:fire(table.clone(valid))
    prints: heard 1 40
  - run: |
      local refused = 0
      for i = 1, 40 do
          local payload = table.clone(shared.valid)
          payload["m" .. i] = "heavy"
          if not pcall(function() shared.onHit:fire(payload) end) then refused += 1 end
      end
      print("refused", refused)
    prints: refused 40
