title: Events may be named like the methods and the faces themselves
rules: [faces.one-signal]
steps:
  - run: |
      local schema = {}
      local names = { "fire", "Fire", "connect", "signals" }
      for _, name in names do
          schema[name] = { payload = { dmg = Field.number(0, NoSync) }, sync = false }
      end
      local runtime = component_events.setup(schema)
      for _, name in names do
          runtime.facade[name]:connect(function(p) print(name, p.dmg) end)
      end
      shared.emitter = runtime.emitter
      shared.emitter.fire:fire({ dmg = 1 })
    prints: fire 1
  - run: shared.emitter.Fire:fire({ dmg = 2 })
    prints: Fire 2
  - run: shared.emitter.connect:fire({ dmg = 3 })
    prints: connect 3
  - run: shared.emitter.signals:fire({ dmg = 4 })
    prints: signals 4
