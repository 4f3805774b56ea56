title: A handler given to the facade's once runs a single time although it fires the event again
rules: [faces.facade, signal.once-reentrant]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      runtime.facade.onHit:once(function(p)
          print("once", p.dmg)
          if p.dmg < 5 then runtime.emitter.onHit:fire({ dmg = p.dmg + 1 }) end
      end)
      runtime.emitter.onHit:fire({ dmg = 1 })
    prints: once 1
