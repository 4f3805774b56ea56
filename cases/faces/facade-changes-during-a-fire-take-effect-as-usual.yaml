title: A facade subscriber that joins or leaves during a fire does not hear it
rules: [faces.facade, signal.connect-during-fire, signal.disconnect-during-fire]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local entry, leaver = runtime.facade.onHit, nil
      entry:once(function()
          leaver:Disconnect()
          entry:connect(function(p) print("newcomer", p.dmg) end)
      end)
      leaver = entry:connect(function(p) print("leaver", p.dmg) end)
      entry:connect(function(p) print("stayer", p.dmg) end)
      runtime.emitter.onHit:fire({ dmg = 1 })
      runtime.emitter.onHit:fire({ dmg = 2 })
    prints: |
      stayer 1
      stayer 2
      newcomer 2
