title: Digits are no number, a number is no string, and neither is a boolean
rules: [payload.no-coercion]
steps:
  - run: |
      local payload = {
          crit = Field.boolean(true, NoSync),
          dmg = Field.number(5, NoSync),
          weapon = Field.string("fist", NoSync),
      }
      local runtime = component_events.setup({ onHit = { payload = payload, sync = false } })
      runtime.facade.onHit:connect(function(p) print("heard", p.crit, type(p.dmg), type(p.weapon)) end)
      runtime.emitter.onHit:fire({ crit = false, dmg = 2, weapon = "2" })
      local attempts = {
          { dmg = "2" }, { dmg = true }, { weapon = 2 }, { weapon = false }, { crit = 0 }, { crit = "true" },
      }
      for _, attempt in attempts do
          local name, value = next(attempt)
          print(name, type(value), (pcall(function() runtime.emitter.onHit:fire(attempt) end)))
      end
    prints: |
      heard false number string
      dmg string false
      dmg boolean false
      weapon number false
      weapon boolean false
      crit number false
      crit string false
