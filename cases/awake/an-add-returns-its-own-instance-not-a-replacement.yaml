title: When Awake removes its component and adds another, the add returns the destroyed one
rules: [awake.may-remove]
steps:
  - load: myths
    source: |
      local Phoenix = Component.define("game.phoenix", { life = 0 })
      local lives = 0
      function Phoenix:Awake()
          lives += 1
          self.life = lives
          if lives == 1 then
              World.remove("bird", "game.phoenix")
              World.add("bird", "game.phoenix")
          end
      end
  - run: |
      local first = World.add("bird", "game.phoenix")
      local second = World.get("bird", "game.phoenix")
      print("same", first == second, "life", second.life)
      print(first.life)
    prints: same false life 2
    raises: { mentions: read }
