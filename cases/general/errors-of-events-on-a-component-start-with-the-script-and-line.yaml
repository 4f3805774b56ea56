title: Errors of events on a component start with the script and line
rules: [general.error-position, authority.events-not-assignable]
steps:
  - load: combat
    source: |
      local options = { events = { onHit = Event({ dmg = Field.number(0, NoSync) }) } }
      local Health = Component.define("game.health", {}, options)
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, string.match(tostring(problem), "^[^:]*:%d+:"))
      end
      try("field", function() Component.define("game.a", { events = 1 }) end)
      try("option", function() Component.define("game.b", {}, { event = {} }) end)
      function Health:Awake()
          try("lawful", function() events.onHit:fire({ dmg = 1 }) end)
          try("payload", function() events.onHit:fire({ dmg = "heavy" }) end)
          try("emitter", function() events.onHti:fire() end)
          try("facade", function() return self.events.onHti end)
          try("assign the key", function() self.events = {} end)
      end
      World.add("hero", "game.health")
    prints: |
      field combat:7:
      option combat:8:
      lawful nil
      payload combat:11:
      emitter combat:12:
      facade combat:13:
      assign the key combat:14:
