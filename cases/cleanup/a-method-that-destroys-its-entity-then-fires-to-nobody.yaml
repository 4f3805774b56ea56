title: A method that destroys its entity then fires to nobody
rules: [cleanup.destroy-disconnects]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:Awake()
          shared.held = self
          self.events.onHit:connect(function(p) print("own handler", p.dmg) end)
      end
      function Health:hit(dmg)
          if dmg >= self.hp then World.destroy("hero") end
          events.onHit:fire({ dmg = dmg })
      end
  - run: World.add("hero", "game.health"):hit(1)
    prints: own handler 1
  - run: pcall(function() World.get("hero", "game.health"):hit(100) end)
  - run: print("remains", World.get("hero", "game.health"))
    prints: remains nil
