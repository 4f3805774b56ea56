title: A Once handler that connects itself again hears each fire a single time
rules: [signal.connect-during-fire]
steps:
  - run: |
      local bell, renewals = Signal.new(), 0
      local function hear(round)
          print("heard", round)
          renewals += 1
          if renewals < 10 then bell:Once(hear) end
      end
      bell:Once(hear)
      for round = 1, 3 do bell:Fire(round) end
    prints: |
      heard 1
      heard 2
      heard 3
