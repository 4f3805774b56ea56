title: A facade waiter that was closed, or that a script resumed, is skipped silently
rules: [faces.facade, signal.stale-waiter]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local entry = runtime.facade.onHit
      local closed = coroutine.create(function() print("closed", entry:wait()) end)
      local resumed = coroutine.create(function()
          entry:wait()
          coroutine.yield()
          print("resumed again")
      end)
      for _, thread in { closed, resumed, resumed } do coroutine.resume(thread) end
      coroutine.close(closed)
      coroutine.wrap(function() print("woke", entry:wait().dmg) end)()
      runtime.emitter.onHit:fire({ dmg = 3 })
    prints: woke 3
