title: A connection made in Awake hears once after five reloads
rules: [authority.reload-keeps-connections]
steps:
  - run: |
      function shared.declare()
          return Component.define("game.health", {}, { events = { onHit = Event() } })
      end
  - load: combat
    source: |
      shared.declare().Awake = function(self)
          self.events.onHit:connect(function() print("heard") end)
      end
  - add: { entity: hero, component: game.health }
  - load: combat
    source: shared.declare()
  - load: combat
    source: shared.declare()
  - load: combat
    source: shared.declare()
  - load: combat
    source: shared.declare()
  - load: combat
    source: shared.declare().hit = function() events.onHit:fire() end
  - run: World.get("hero", "game.health"):hit()
    prints: heard
