title: The facade's wait suspends each caller until the next fire and returns its payload
rules: [faces.facade]
steps:
  - run: |
      local schema = { onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false } }
      local runtime = component_events.setup(schema)
      shared.onHit = runtime.emitter.onHit
      for _ = 1, 2 do
          coroutine.wrap(function()
              print("woke", runtime.facade.onHit:wait().dmg)
              coroutine.yield()
              print("resumed again")
          end)()
      end
  - run: shared.onHit:fire({ dmg = 1 })
    prints: |
      woke 1
      woke 1
  - run: shared.onHit:fire({ dmg = 2 })
