title: A method connected as a handler fires its own instance
rules: [authority.bound-on-read]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:hit(dmg) events.onHit:fire({ dmg = dmg }) end
      function Health.echo(p) events.onHit:fire({ dmg = p.dmg * 10 }) end
  - run: |
      for _, name in { "hero", "slime" } do
          shared[name] = World.add(name, "game.health")
          shared[name].events.onHit:connect(function(p) print(name, p.dmg) end)
      end
      shared.hero.events.onHit:connect(shared.slime.echo)
      shared.hero:hit(1)
    prints: |
      hero 1
      slime 10
