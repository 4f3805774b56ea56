title: A fire with no payload sends every default, false included, to every sort of subscriber
rules: [payload.defaults]
steps:
  - run: |
      local members = {
          crit = Field.boolean(false, NoSync),
          dmg = Field.number(0.1, NoSync),
          weapon = Field.string("fist", NoSync),
      }
      local runtime = component_events.setup({ onHit = Event(members) })
      local function show(who, p) print(who, p.crit, p.dmg, p.weapon) end
      runtime.facade.onHit:connect(function(p) show("facade", p) end)
      runtime.signals.onHit:Once(function(p) show("raw", p) end)
      coroutine.wrap(function() show("waiter", runtime.facade.onHit:wait()) end)()
      runtime.emitter.onHit:fire()
      runtime.emitter.onHit:fire(nil)
    prints: |
      facade false 0.1 fist
      raw false 0.1 fist
      waiter false 0.1 fist
      facade false 0.1 fist
