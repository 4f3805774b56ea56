title: Iterating a held face gives the reloaded events
rules: [authority.faces-follow-reload, faces.iteration]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", {}, { events = { onHit = Event(), onDie = Event() } })
      function Health:emitter() return events end
  - run: |
      local hero = World.add("hero", "game.health")
      local faces = { hero.events, hero:emitter() }
      function shared.list()
          for _, face in faces do
              local names = {}
              for name in face do table.insert(names, name) end
              table.sort(names)
              print(table.concat(names, " "))
          end
      end
      shared.list()
    prints: |
      onDie onHit
      onDie onHit
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }), onHeal = Event() },
      })
  - run: shared.list()
    prints: |
      onHeal onHit
      onHeal onHit
