title: NaN, the infinities, -0 and strings of any bytes pass the check and arrive unchanged
rules: [payload.no-coercion]
steps:
  - run: |
      local payload = {
          crit = Field.boolean(true, NoSync),
          dmg = Field.number(5, NoSync),
          weapon = Field.string("fist", NoSync),
      }
      local runtime = component_events.setup({ onHit = { payload = payload, sync = false } })
      local onHit, heard = runtime.emitter.onHit, nil
      runtime.facade.onHit:connect(function(p) heard = p end)
      onHit:fire({ dmg = 0 / 0 })
      print("NaN", heard.dmg ~= heard.dmg)
      onHit:fire({ dmg = -math.huge })
      print("infinite", heard.dmg == -math.huge)
      onHit:fire({ dmg = -1 / math.huge })
      print("negative zero", 1 / heard.dmg == -math.huge)
      onHit:fire({ weapon = "a\0\255" })
      print("bytes", string.byte(heard.weapon, 1, -1))
    prints: |
      NaN true
      infinite true
      negative zero true
      bytes 97 0 255
