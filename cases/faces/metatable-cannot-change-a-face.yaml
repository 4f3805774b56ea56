title: What getmetatable gives for a face or an entry cannot be used to change it
rules: [faces.read-only]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local emitter, facade = runtime.emitter, runtime.facade
      local function hijack() print("hijacked") end
      for _, target in { emitter.onHit, facade.onHit, runtime.signals, emitter, facade } do
          local meta = getmetatable(target)
          for _, key in { "onHit", "fire", "connect" } do
              pcall(function() meta.__index[key] = hijack end)
          end
          pcall(function() meta.__index = function() return hijack end end)
      end
      print("undeclared reads", (pcall(function() return facade.onHeal end)))
      facade.onHit:connect(function(p) print("facade heard", p.dmg) end)
      runtime.signals.onHit:Connect(function(p) print("signal heard", p.dmg) end)
      emitter.onHit:fire({ dmg = 3 })
    prints: |
      undeclared reads false
      facade heard 3
      signal heard 3
