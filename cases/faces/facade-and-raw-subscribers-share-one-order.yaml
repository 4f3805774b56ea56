title: The emitter serves facade and raw subscribers in one order, before it returns
rules: [faces.one-signal, signal.oldest-first, signal.immediate]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local entry, signal = runtime.facade.onHit, runtime.signals.onHit
      entry:once(function() print("facade once") end)
      signal:Connect(function() print("raw connect") end)
      coroutine.wrap(function() print("facade wait", entry:wait().dmg) end)()
      entry:connect(function() print("facade connect") end)
      signal:Once(function() print("raw once") end)
      runtime.emitter.onHit:fire({ dmg = 3 })
      print("returned")
    prints: |
      facade once
      raw connect
      facade wait 3
      facade connect
      raw once
      returned
