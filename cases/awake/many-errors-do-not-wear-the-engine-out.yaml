title: After three hundred failing Awakes in a row, the next still runs
rules: [awake.error-logged, awake.runs-once]
steps:
  - load: wiring
    source: |
      local Fuse = Component.define("game.fuse", { amps = 13 })
      shared.wakes = 0
      function Fuse:Awake()
          shared.wakes += 1
          if shared.wakes <= 300 then error("blown") end
          print("awake number", shared.wakes)
      end
  - run: for i = 1, 300 do World.add("room" .. i, "game.fuse") end
    logs: any
  - add: { entity: hall, component: game.fuse }
    prints: awake number 301
