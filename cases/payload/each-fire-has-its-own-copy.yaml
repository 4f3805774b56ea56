title: A payload keeps its values through nested and later fires of the same table
rules: [payload.frozen-copy]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local sent, kept = {}, {}
      local function fire(dmg)
          sent.dmg = dmg
          runtime.emitter.onHit:fire(sent)
      end
      runtime.facade.onHit:connect(function(p)
          if p.dmg == 1 then fire(2) end
      end)
      runtime.facade.onHit:connect(function(p) table.insert(kept, p) end)
      fire(1)
      fire(3)
      print(kept[1].dmg, kept[2].dmg, kept[3].dmg)
    prints: 2 1 3
