title: Assigning to an emitter or facade entry neither replaces a method nor adds a key
rules: [faces.read-only]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local source, listener = runtime.emitter.onHit, runtime.facade.onHit
      local function hijack() print("hijacked") end
      for _, entry in { source, listener } do
          for _, name in { "fire", "connect", "once", "wait", "extra" } do
              pcall(function() entry[name] = hijack end)
          end
      end
      print("added", source.extra ~= nil, listener.extra ~= nil, listener.fire ~= nil)
      listener:connect(function(p) print("connect", p.dmg) end)
      listener:once(function(p) print("once", p.dmg) end)
      coroutine.wrap(function() print("wait", listener:wait().dmg) end)()
      source:fire({ dmg = 3 })
    prints: |
      added false false false
      connect 3
      once 3
      wait 3
