title: The raw Fire hands any list of arguments to the facade's connect, once and wait
rules: [payload.raw-fire, signal.argument-count]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local entry = runtime.facade.onHit
      local function show(who, ...) print(who, select("#", ...), ...) end
      entry:connect(function(...) show("connect", ...) end)
      entry:once(function(...) show("once", ...) end)
      coroutine.wrap(function() show("wait", entry:wait()) end)()
      runtime.signals.onHit:Fire("heavy", nil, 3, nil)
      runtime.signals.onHit:Fire()
    prints: |
      connect 4 heavy nil 3 nil
      once 4 heavy nil 3 nil
      wait 4 heavy nil 3 nil
      connect 0
