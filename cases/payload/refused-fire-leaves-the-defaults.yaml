title: The valid members of a refused payload do not turn up in the next fire
rules: [payload.defaults]
steps:
  - run: |
      local payload = {
          crit = Field.boolean(true, NoSync),
          dmg = Field.number(5, NoSync),
          weapon = Field.string("fist", NoSync),
      }
      local runtime = component_events.setup({ onHit = { payload = payload, sync = false } })
      local onHit = runtime.emitter.onHit
      runtime.facade.onHit:connect(function(p) print(p.crit, p.dmg, p.weapon) end)
      print("accepted", (pcall(function() onHit:fire({ crit = false, dmg = 9, weapon = 1 }) end)))
      onHit:fire({ weapon = "axe" })
    prints: |
      accepted false
      true 5 axe
