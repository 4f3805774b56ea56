title: An error passes through a method unchanged
rules: [general.luau-errors, authority.bound-on-read]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health.call(action) action() end
  - run: |
      local hero, token = World.add("hero", "game.health"), {}
      local function broken() return token.missing.key end
      print("Luau's", select(2, pcall(hero.call, broken)) == select(2, pcall(broken)))
      print("a table", select(2, pcall(hero.call, function() error(token) end)) == token)
      print("a bare string", select(2, pcall(hero.call, function() error("bare", 0) end)))
    prints: |
      Luau's true
      a table true
      a bare string bare
