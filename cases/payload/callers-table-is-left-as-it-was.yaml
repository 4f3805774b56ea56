title: The caller's table is not frozen, filled in, emptied or handed on
rules: [payload.frozen-copy]
steps:
  - run: |
      local payload = {
          crit = Field.boolean(true, NoSync),
          dmg = Field.number(5, NoSync),
          weapon = Field.string("fist", NoSync),
      }
      local runtime = component_events.setup({ onHit = { payload = payload, sync = false } })
      local meta = {}
      for _, sent in { { dmg = 3 }, { crit = false, dmg = 4, weapon = "axe" } } do
          runtime.facade.onHit:once(function(p) print("same table", rawequal(p, sent)) end)
          runtime.emitter.onHit:fire(setmetatable(sent, meta))
          print(sent.crit, sent.dmg, sent.weapon, table.isfrozen(sent), getmetatable(sent) == meta)
      end
    prints: |
      same table false
      nil 3 nil false true
      same table false
      false 4 axe false true
