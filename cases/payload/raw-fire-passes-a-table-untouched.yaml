title: The raw Fire hands on a table that fire refuses, without copying, freezing or filling it
rules: [payload.raw-fire]
steps:
  - run: |
      local payload = {
          crit = Field.boolean(true, NoSync),
          dmg = Field.number(5, NoSync),
          weapon = Field.string("fist", NoSync),
      }
      local runtime = component_events.setup({ onHit = { payload = payload, sync = false } })
      local sent = { dmg = "heavy", zone = 1 }
      runtime.facade.onHit:connect(function(p)
          print("heard", p.crit, p.dmg, p.zone, rawequal(p, sent), table.isfrozen(p))
      end)
      runtime.signals.onHit:Fire(sent)
      print("fire accepts it", (pcall(function() runtime.emitter.onHit:fire(sent) end)))
    prints: |
      heard nil heavy 1 true false
      fire accepts it false
