title: Scripts have neither component_events nor Signal
rules: [authority.no-internals]
steps:
  - run: print("test", component_events ~= nil, Signal ~= nil)
    prints: test true true
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      print("script", component_events, Signal)
      local globals = _G or {}
      print("_G", globals.component_events, globals.Signal)
      function Health:look() print("method", component_events, Signal) end
      function shared.look() print("helper", component_events, Signal) end
    prints: |
      script nil nil
      _G nil nil
  - run: |
      World.add("hero", "game.health"):look()
      shared.look()
    prints: |
      method nil nil
      helper nil nil
