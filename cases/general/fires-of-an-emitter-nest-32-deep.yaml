title: Fires of an emitter nest 32 deep
rules: [general.nesting-depth, payload.delivered]
steps:
  - run: |
      local runtime = component_events.setup({ onEcho = Event({ depth = Field.number(0, NoSync) }) })
      runtime.facade.onEcho:connect(function(p)
          if p.depth < 32 then
              runtime.emitter.onEcho:fire({ depth = p.depth + 1 })
          else
              print("reached", p.depth)
          end
      end)
      runtime.emitter.onEcho:fire({ depth = 1 })
      print("returned")
    prints: |
      reached 32
      returned
