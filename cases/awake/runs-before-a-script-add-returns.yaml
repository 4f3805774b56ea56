title: Awake has run, once, when a script's add returns
rules: [awake.runs-once]
steps:
  - load: motion
    source: |
      local Mover = Component.define("game.mover", { wakes = 0 })
      function Mover:Awake()
          self.wakes += 1
          print("awake")
      end
  - run: |
      print("adding")
      print("added", World.add("hero", "game.mover").wakes)
    prints: |
      adding
      awake
      added 1
  - run: print("later", World.get("hero", "game.mover").wakes)
    prints: later 1
