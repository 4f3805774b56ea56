title: A key that an emitter or facade entry lacks reads as nil
rules: [faces.lacking-key]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local source, listener = runtime.emitter.onHit, runtime.facade.onHit
      for _, key in { "fire", "connect", "Fire", "Connect", "DisconnectAll", "dmg", 1 } do
          print(key, type(source[key]), type(listener[key]))
      end
    prints: |
      fire function nil
      connect nil function
      Fire nil nil
      Connect nil nil
      DisconnectAll nil nil
      dmg nil nil
      1 nil nil
