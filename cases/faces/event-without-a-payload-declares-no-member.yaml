title: An event declared with a bare Event fires an empty payload and takes no member
rules: [faces.event-descriptor]
steps:
  - run: |
      local runtime = component_events.setup({ onJump = Event() })
      shared.onJump = runtime.emitter.onJump
      runtime.facade.onJump:connect(function(p) print("heard", type(p), (next(p))) end)
      shared.onJump:fire()
      shared.onJump:fire({})
    prints: |
      heard table nil
      heard table nil
  - run: shared.onJump:fire({ height = 2 })
    raises: {}
