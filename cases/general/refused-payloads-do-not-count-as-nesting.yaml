title: Refused payloads do not count as nesting
rules: [general.nesting-depth, payload.wrong-kind]
steps:
  - run: |
      local runtime = component_events.setup({ onEcho = Event({ depth = Field.number(0, NoSync) }) })
      local onEcho = runtime.emitter.onEcho
      runtime.facade.onEcho:connect(function(p)
          if p.depth < 32 then onEcho:fire({ depth = p.depth + 1 }) else print("reached", p.depth) end
      end)
      for _ = 1, 300 do pcall(onEcho.fire, onEcho, { depth = "deep" }) end
      onEcho:fire({ depth = 1 })
    prints: reached 32
