title: A subscriber is given one table, which itself holds the declared members and nothing else
rules: [payload.frozen-copy]
steps:
  - run: |
      local payload = {
          crit = Field.boolean(true, NoSync),
          dmg = Field.number(5, NoSync),
          weapon = Field.string("fist", NoSync),
      }
      local runtime = component_events.setup({ onHit = { payload = payload, sync = false } })
      runtime.facade.onHit:connect(function(p, ...)
          local members = {}
          for name, value in next, p do table.insert(members, name .. "=" .. tostring(value)) end
          table.sort(members)
          print(table.concat(members, " "), "further arguments", select("#", ...))
      end)
      runtime.emitter.onHit:fire({ dmg = 3 })
    prints: crit=true dmg=3 weapon=fist further arguments 0
