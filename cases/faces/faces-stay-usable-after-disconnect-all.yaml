title: DisconnectAll drops the facade's waiters, and held entries go on working together
rules: [faces.one-signal, signal.stays-usable, signal.disconnect-all-waiters]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local source, listener = runtime.emitter.onHit, runtime.facade.onHit
      local dropped = coroutine.create(function() print("dropped", listener:wait().dmg) end)
      coroutine.resume(dropped)
      runtime.signals.onHit:DisconnectAll()
      listener:connect(function(p) print("heard", p.dmg) end)
      source:fire({ dmg = 3 })
      print(coroutine.status(dropped))
    prints: |
      heard 3
      suspended
