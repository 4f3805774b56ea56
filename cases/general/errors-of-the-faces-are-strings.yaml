title: Errors of the faces are strings
rules: [general.string-errors, faces.undeclared]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event() })
      local listen, emit = runtime.facade.onHit, runtime.emitter.onHit
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, type(problem))
      end
      try("lawful", function() listen:connect(print) end)
      try("private table", function() return runtime.signals.onHti end)
      try("emitter", function() return runtime.emitter.onHti end)
      try("facade", function() return runtime.facade.onHti end)
      try("connect a number", function() listen:connect(7) end)
      try("once a number", function() listen:once(7) end)
      try("dotted connect", function() listen.connect(print) end)
      try("dotted once", function() listen.once(print) end)
      try("dotted fire", function() emit.fire({}) end)
      -- A write need not raise, but if it does, its error is held to the rule.
      local function write(label, action)
          local silent, problem = pcall(action)
          print(label, silent or type(problem) == "string")
      end
      write("face write", function() runtime.facade.onHit = 1 end)
      write("entry write", function() emit.fire = 1 end)
    prints: |
      lawful nil
      private table string
      emitter string
      facade string
      connect a number string
      once a number string
      dotted connect string
      dotted once string
      dotted fire string
      face write true
      entry write true
