title: buildEmitter gives each event an entry that fires its Signal in the given private table
rules: [faces.emitter]
steps:
  - run: |
      local schema = {
          onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false },
          onHeal = { payload = { hp = Field.number(0, NoSync) }, sync = false },
      }
      local signals = component_events.buildSignals(schema)
      signals.onHit:Connect(function(p) print("hit", p.dmg) end)
      signals.onHeal:Connect(function(p) print("heal", p.hp) end)
      component_events.buildSignals(schema).onHit:Connect(function() print("other table") end)
      shared.emitter = component_events.buildEmitter(signals, schema)
  - run: shared.emitter.onHit:fire({ dmg = 3 })
    prints: hit 3
  - run: shared.emitter.onHeal:fire({ hp = 8 })
    prints: heal 8
