title: A reload does not revive events that were torn down
rules: [cleanup.use-raises]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: |
      shared.spared = World.add("spared", "game.health").events
      shared.destroyed = World.add("destroyed", "game.health").events
      World.destroy("destroyed")
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }), onHeal = Event() },
      })
  - run: |
      for _, name in { "spared", "destroyed" } do
          local function connects(event) return (pcall(function() shared[name][event]:connect(print) end)) end
          print(name, connects("onHit"), connects("onHeal"))
      end
    prints: |
      spared true true
      destroyed false false
