title: A payload that is neither a table nor nil raises, also for an event without members
rules: [payload.table-or-nil]
steps:
  - run: |
      local runtime = component_events.setup({
          onHit = Event({ dmg = Field.number(0, NoSync) }),
          onJump = Event(),
      })
      runtime.facade.onHit:connect(function(p) print("heard", p.dmg) end)
      local function try(payload)
          local hit = pcall(function() runtime.emitter.onHit:fire(payload) end)
          local jump = pcall(function() runtime.emitter.onJump:fire(payload) end)
          print(type(payload), hit, jump)
      end
      try(nil)
      for _, payload in { {}, 3, "dmg", false, function() end, coroutine.create(print) } do try(payload) end
    prints: |
      heard 0
      nil true true
      heard 0
      table true true
      number false false
      string false false
      boolean false false
      function false false
      thread false false
