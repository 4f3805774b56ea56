title: The facade's wait raises where it cannot yield, and leaves nothing connected
rules: [faces.facade, signal.wait-cannot-yield]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local function wait() return runtime.facade.onHit:wait() end
      print("top level", (pcall(wait)))
      coroutine.wrap(function()
          print("plain", wait().dmg)
          print("comparator", (pcall(table.sort, { 2, 1 }, wait)))
          coroutine.yield()
          print("resumed")
      end)()
      runtime.emitter.onHit:fire({ dmg = 1 })
      runtime.emitter.onHit:fire({ dmg = 2 })
    prints: |
      top level false
      plain 1
      comparator false
