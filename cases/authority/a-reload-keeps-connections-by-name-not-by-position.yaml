title: A reload keeps connections by name, not by position
rules: [authority.reload-keeps-connections]
steps:
  - load: combat
    source: Component.define("game.health", {}, { events = { b = Event(), c = Event(), d = Event() } })
  - run: |
      shared.hero = World.add("hero", "game.health")
      for _, event in { "b", "c", "d" } do
          shared.hero.events[event]:connect(function() print("listener of", event) end)
      end
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { a = Event(), c = Event(), aa = Event(), d = Event() },
      })
      function Health:fire(event)
          print("firing", event)
          events[event]:fire()
      end
  - run: for _, event in { "a", "aa", "c", "d" } do shared.hero:fire(event) end
    prints: |
      firing a
      firing aa
      firing c
      listener of c
      firing d
      listener of d
