title: No chunk can reach environments or load code
rules: [authority.no-reflection]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      print("script", getfenv, setfenv, loadstring, require)
      function Health:Awake() print("method", getfenv, setfenv, loadstring, require) end
    prints: script nil nil nil nil
  - add: { entity: hero, component: game.health }
    prints: method nil nil nil nil
  - run: |
      print("test", getfenv, setfenv, loadstring, require)
      local globals = _G or {}
      print("_G", globals.getfenv, globals.setfenv, globals.loadstring, globals.require)
    prints: |
      test nil nil nil nil
      _G nil nil nil nil
