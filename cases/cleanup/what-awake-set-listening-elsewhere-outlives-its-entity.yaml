title: What Awake set listening elsewhere outlives its entity
rules: [cleanup.outgoing-stays]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
      local Watcher = Component.define("game.watcher", {})
      function Watcher:Awake()
          local onHit = World.get("hero", "game.health").events.onHit
          onHit:once(function(p) print("once", p.dmg) end)
          coroutine.wrap(function() print("waiter", onHit:wait().dmg) end)()
          shared.bell:Connect(function(round) print("signal", round) end)
      end
  - run: |
      shared.bell = World.signal("hero")
      local hero = World.add("hero", "game.health")
      World.add("guard", "game.watcher")
      World.destroy("guard")
      hero:hit(1)
      shared.bell:Fire(2)
    prints: |
      once 1
      waiter 1
      signal 2
