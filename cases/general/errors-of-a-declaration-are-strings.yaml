title: Errors of a declaration are strings
rules: [general.string-errors, faces.malformed-descriptor]
steps:
  - run: |
      local api, bad = component_events, { onHit = { payload = { dmg = 0 } } }
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, type(problem))
      end
      try("lawful", function() api.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) }) end)
      try("number", function() Field.number("0", NoSync) end)
      try("boolean", function() Field.boolean(0, NoSync) end)
      try("string", function() Field.string(false, NoSync) end)
      try("unknown key", function() api.setup({ onHit = { payload = {}, synch = true } }) end)
      try("no Field", function() api.setup(bad) end)
      try("built by parts", function() api.buildEmitter(api.buildSignals(bad), bad) end)
    prints: |
      lawful nil
      number string
      boolean string
      string string
      unknown key string
      no Field string
      built by parts string
