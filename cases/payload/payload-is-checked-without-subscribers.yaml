title: The payload is checked before anyone has subscribed and after everyone has left
rules: [payload.always-checked]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local function accepts(payload)
          return (pcall(function() runtime.emitter.onHit:fire(payload) end))
      end
      local function report(when)
          print(when, accepts({ dmg = 3 }), accepts({ dmg = "heavy" }), accepts({ zone = 1 }), accepts(3))
      end
      report("before")
      runtime.facade.onHit:connect(function() end):Disconnect()
      report("after")
    prints: |
      before true false false false
      after true false false false
