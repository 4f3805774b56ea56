title: Errors of a payload are strings
rules: [general.string-errors, payload.wrong-kind]
steps:
  - run: |
      local onHit = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) }).emitter.onHit
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, type(problem))
      end
      try("lawful", function() onHit:fire({ dmg = 1 }) end)
      try("wrong kind", function() onHit:fire({ dmg = "heavy" }) end)
      try("undeclared", function() onHit:fire({ damage = 1 }) end)
      try("no table", function() onHit:fire(1) end)
    prints: |
      lawful nil
      wrong kind string
      undeclared string
      no table string
