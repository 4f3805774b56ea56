title: Boolean and string members are held to their kinds as numbers are
rules: [payload.wrong-kind]
steps:
  - run: |
      local payload = {
          crit = Field.boolean(true, NoSync),
          dmg = Field.number(5, NoSync),
          weapon = Field.string("fist", NoSync),
      }
      local runtime = component_events.setup({ onHit = { payload = payload, sync = false } })
      shared.onHit = runtime.emitter.onHit
      runtime.facade.onHit:connect(function(p) print("heard", p.crit, p.dmg, p.weapon) end)
      shared.onHit:fire({ crit = true, dmg = 3, weapon = "axe" })
    prints: heard true 3 axe
  - run: shared.onHit:fire({ crit = {}, dmg = 3, weapon = "axe" })
    raises: {}
  - run: shared.onHit:fire({ crit = true, dmg = 3, weapon = {} })
    raises: {}
  - run: shared.onHit:fire({ crit = true, dmg = "axe", weapon = "axe" })
    raises: {}
