title: Assigning to a face neither replaces, removes nor adds an event
rules: [faces.read-only]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      for _, name in { "signals", "emitter", "facade" } do
          local face, impostor = runtime[name], Signal.new()
          pcall(function() face.onHit = impostor end)
          local replaced = rawequal(face.onHit, impostor)
          pcall(function() face.onHit = nil end)
          pcall(function() face.onHeal = impostor end)
          print(name, "replaced", replaced, "added", (pcall(function() return face.onHeal end)))
      end
      runtime.facade.onHit:connect(function(p) print("facade heard", p.dmg) end)
      runtime.signals.onHit:Connect(function(p) print("signal heard", p.dmg) end)
      runtime.emitter.onHit:fire({ dmg = 3 })
    prints: |
      signals replaced false added false
      emitter replaced false added false
      facade replaced false added false
      facade heard 3
      signal heard 3
