title: Destroying 900 of 1,000 entities ends exactly their connections
rules: [cleanup.connections-end, cleanup.others-stay]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
  - run: |
      local made = {}
      for i = 1, 1000 do
          local name = "bullet" .. i
          made[i] = { World.add(name, "game.health").events.onHit:connect(print), World.signal(name):Connect(print) }
      end
      for i = 1, 1000 do
          if i % 10 ~= 0 then World.destroy("bullet" .. i) end
      end
      local live = { spared = 0, destroyed = 0 }
      for i, connections in made do
          for _, connection in connections do
              if connection.Connected then live[i % 10 == 0 and "spared" or "destroyed"] += 1 end
          end
      end
      print("live on the spared", live.spared, "on the destroyed", live.destroyed)
    prints: live on the spared 200 on the destroyed 0
