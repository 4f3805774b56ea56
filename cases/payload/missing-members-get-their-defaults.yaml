title: Each missing member gets its own default, and never the value of an earlier fire
rules: [payload.defaults]
steps:
  - run: |
      local payload = {
          crit = Field.boolean(true, NoSync),
          dmg = Field.number(5, NoSync),
          weapon = Field.string("fist", NoSync),
      }
      local runtime = component_events.setup({ onHit = { payload = payload, sync = false } })
      runtime.facade.onHit:connect(function(p) print(p.crit, p.dmg, p.weapon) end)
      runtime.emitter.onHit:fire({ dmg = 9 })
      runtime.emitter.onHit:fire({ weapon = "axe" })
      runtime.emitter.onHit:fire({ crit = false })
      runtime.emitter.onHit:fire({})
    prints: |
      true 9 fist
      true 5 axe
      false 5 fist
      true 5 fist
