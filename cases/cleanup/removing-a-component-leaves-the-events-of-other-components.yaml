title: Removing a component leaves the events of other components
rules: [cleanup.remove-component]
steps:
  - load: combat
    source: |
      for _, name in { "game.armor", "game.health", "game.shield" } do
          local Class = Component.define(name, {}, { events = { onHit = Event() } })
          function Class:hit() events.onHit:fire() end
      end
  - run: |
      local parts = {
          { "hero", "game.armor" }, { "hero", "game.health" }, { "hero", "game.shield" },
          { "slime", "game.health" },
      }
      for _, part in parts do
          World.add(part[1], part[2]).events.onHit:connect(function() print(part[1], part[2]) end)
      end
      World.remove("hero", "game.health")
      table.remove(parts, 2)
      for _, part in parts do World.get(part[1], part[2]):hit() end
    prints: |
      hero game.armor
      hero game.shield
      slime game.health
