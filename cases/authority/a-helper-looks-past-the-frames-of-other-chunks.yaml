title: A helper looks past the frames of other chunks
rules: [authority.helpers]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function shared.announce(dmg) events.onHit:fire({ dmg = dmg }) end
      function Health:call(action) action() end
  - load: trinkets
    source: |
      local Charm = Component.define("game.charm", {}, { events = { onHit = Event() } })
      function Charm:relay(dmg) shared.announce(dmg) end
  - run: |
      shared.hero = World.add("hero", "game.health")
      shared.hero.events.onHit:connect(function(p) print("hero", p.dmg) end)
      local charm = World.add("hero", "game.charm")
      shared.hero:call(function() shared.announce(1) end)
      shared.hero:call(function() charm:relay(2) end)
    prints: |
      hero 1
      hero 2
