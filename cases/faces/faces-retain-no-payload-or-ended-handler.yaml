title: The faces keep neither a payload, nor its copy, nor a handler whose connection has ended
rules: [faces.facade, signal.retains-nothing]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local entry, weak = runtime.facade.onHit, setmetatable({}, { __mode = "v" })
      local function handler(name)
          local calls = 0
          local function hear(p) calls, weak.copy = calls + 1, p end
          weak[name] = hear
          return hear
      end
      entry:connect(handler("live"))
      entry:once(handler("spent"))
      entry:connect(handler("disconnected")):Disconnect()
      local sent = { dmg = 3 }
      runtime.emitter.onHit:fire(sent)
      shared.runtime, shared.weak, weak.sent = runtime, weak, sent
  - run: |
      World.collect()
      for name in shared.weak do print("alive", name) end
    prints: alive live
