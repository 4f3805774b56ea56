title: Components of one entity do not share an event of the same name
rules: [authority.own-setup]
steps:
  - load: combat
    source: |
      local options = { events = { onHit = Event({ dmg = Field.number(0, NoSync) }) } }
      for _, name in { "game.armor", "game.health", "game.shield" } do
          local Class = Component.define(name, { hp = 100 }, options)
          function Class:hit(dmg) events.onHit:fire({ dmg = dmg }) end
      end
  - run: |
      for _, name in { "game.armor", "game.health", "game.shield" } do
          shared[name] = World.add("hero", name)
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      World.get("hero", "game.health"):hit(1)
    prints: game.health 1
  - run: World.get("hero", "game.armor"):hit(2)
    prints: game.armor 2
  - run: World.get("hero", "game.shield"):hit(3)
    prints: game.shield 3
