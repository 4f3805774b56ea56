title: Connected on a facade connection follows Disconnect, a spent once and DisconnectAll
rules: [faces.facade, signal.connected]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local entry, once = runtime.facade.onHit, nil
      local leaver, stayer = entry:connect(function() end), entry:connect(function() end)
      once = entry:once(function() print("in once", once.Connected) end)
      print(leaver.Connected, stayer.Connected, once.Connected)
      leaver:Disconnect()
      runtime.emitter.onHit:fire({ dmg = 3 })
      print(leaver.Connected, stayer.Connected, once.Connected)
      runtime.signals.onHit:DisconnectAll()
      print(leaver.Connected, stayer.Connected, once.Connected)
    prints: |
      true true true
      in once false
      false true false
      false false false
