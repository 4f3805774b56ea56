title: Errors in the facade's handlers and waiters are logged with a traceback
rules: [faces.facade, signal.error-logged]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local entry = runtime.facade.onHit
      entry:connect(function() error("cracked") end)
      entry:once(function() error("rusted") end)
      coroutine.wrap(function()
          entry:wait()
          error("startled")
      end)()
      shared.onHit = runtime.emitter.onHit
  - run: |
      shared.onHit:fire({ dmg = 3 })
      print("returned")
    prints: returned
    logs:
      - { mentions: cracked, traceback: step1 }
      - { mentions: rusted, traceback: step1 }
      - { mentions: startled, traceback: step1 }
