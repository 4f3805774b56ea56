title: A frozen payload can be fired on another event, which checks it and fills in a copy of its own
rules: [payload.frozen-copy]
steps:
  - run: |
      local dmg = Field.number(0, NoSync)
      local runtime = component_events.setup({
          onHit = Event({ dmg = dmg }),
          onHurt = Event({ dmg = dmg, zone = Field.string("body", NoSync) }),
          onJump = Event(),
      })
      runtime.facade.onHurt:connect(function(p) print("hurt", p.dmg, p.zone) end)
      runtime.facade.onHit:connect(function(p)
          runtime.emitter.onHurt:fire(p)
          print("hit", p.dmg, p.zone)
          print("fits onJump", (pcall(function() runtime.emitter.onJump:fire(p) end)))
      end)
      runtime.emitter.onHit:fire({ dmg = 3 })
    prints: |
      hurt 3 body
      hit 3 nil
      fits onJump false
