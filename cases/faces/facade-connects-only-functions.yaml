title: The facade's connect and once raise on anything but a function, and connect nothing
rules: [faces.facade, signal.handler-type]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local entry = runtime.facade.onHit
      local function try(label, value)
          local connect = pcall(function() entry:connect(value) end)
          local once = pcall(function() entry:once(value) end)
          print(label, connect, once)
      end
      try("function", function(p) print("heard", p.dmg) end)
      try("nil", nil)
      try("callable", setmetatable({}, { __call = function() print("callable ran") end }))
      runtime.emitter.onHit:fire({ dmg = 3 })
    prints: |
      function true true
      nil false false
      callable false false
      heard 3
      heard 3
