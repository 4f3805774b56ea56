title: Errors of the faces start with the script and line
rules: [general.error-position, faces.undeclared]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event() })
      local listen, emit = runtime.facade.onHit, runtime.emitter.onHit
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, string.match(tostring(problem), "^[^:]*:%d+:"))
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
      local function write(label, position, action)
          local silent, problem = pcall(action)
          print(label, silent or string.match(tostring(problem), "^[^:]*:%d+:") == position)
      end
      write("face write", "step1:21:", function() runtime.facade.onHit = 1 end)
      write("entry write", "step1:22:", function() emit.fire = 1 end)
    prints: |
      lawful nil
      private table step1:8:
      emitter step1:9:
      facade step1:10:
      connect a number step1:11:
      once a number step1:12:
      dotted connect step1:13:
      dotted once step1:14:
      dotted fire step1:15:
      face write true
      entry write true
