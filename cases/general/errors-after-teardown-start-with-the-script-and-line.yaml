title: Errors after teardown start with the script and line
rules: [general.error-position, cleanup.use-raises]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:lend() return events.onHit end
  - run: |
      local hero, bell = World.add("hero", "game.health"), World.signal("hero")
      local listen, emit = hero.events.onHit, hero:lend()
      local function try(label, action)
          local _, problem = pcall(action)
          print(label, string.match(tostring(problem), "^[^:]*:%d+:"))
      end
      try("lawful", function() emit:fire() end)
      World.destroy("hero")
      try("facade", function() return hero.events end)
      try("connect", function() listen:connect(print) end)
      try("once", function() listen:once(print) end)
      try("fire", function() emit:fire() end)
      try("Connect", function() bell:Connect(print) end)
      try("Once", function() bell:Once(print) end)
      try("Fire", function() bell:Fire() end)
      coroutine.wrap(function()
          try("wait", function() listen:wait() end)
          try("Wait", function() bell:Wait() end)
      end)()
    prints: |
      lawful nil
      facade step2:9:
      connect step2:10:
      once step2:11:
      fire step2:12:
      Connect step2:13:
      Once step2:14:
      Fire step2:15:
      wait step2:17:
      Wait step2:18:
