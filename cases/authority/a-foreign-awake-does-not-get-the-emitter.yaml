title: A foreign Awake does not get the emitter
rules: [authority.what-is-a-method]
steps:
  - load: library
    source: function shared.wake(self) print("awake with", self.hp, "has events", events ~= nil) end
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      Health.Awake = shared.wake
      function Health:own() return events ~= nil end
  - add: { entity: hero, component: game.health }
    prints: awake with 100 has events false
  - run: print("the owner's", World.get("hero", "game.health"):own())
    prints: the owner's true
