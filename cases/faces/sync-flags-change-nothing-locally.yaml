title: Delivery, defaults and checks are the same with and without sync and NoSync
rules: [faces.sync-flags]
steps:
  - run: |
      for _, sync in { false, true } do
          local payload = { plain = Field.number(1), flagged = Field.number(2, NoSync) }
          local runtime = component_events.setup({ onHit = { payload = payload, sync = sync } })
          local onHit = runtime.emitter.onHit
          runtime.facade.onHit:connect(function(p) print("sync", sync, p.plain, p.flagged) end)
          onHit:fire({ plain = 3, flagged = 4 })
          onHit:fire()
          local plain = pcall(function() onHit:fire({ plain = "many" }) end)
          local flagged = pcall(function() onHit:fire({ flagged = "many" }) end)
          print("wrong kind accepted", plain, flagged)
      end
    prints: |
      sync false 3 4
      sync false 1 2
      wrong kind accepted false false
      sync true 3 4
      sync true 1 2
      wrong kind accepted false false
