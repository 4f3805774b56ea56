title: A string member arrives whole, however long and whatever its bytes
rules: [payload.delivered]
steps:
  - run: |
      local schema = { onSay = { payload = { text = Field.string("", NoSync) }, sync = false } }
      local runtime = component_events.setup(schema)
      runtime.facade.onSay:connect(function(p) print(#p.text, p.text == shared.sent) end)
      function shared.say(text)
          shared.sent = text
          runtime.emitter.onSay:fire({ text = text })
      end
      shared.say("a\0b\255")
    prints: 4 true
  - run: shared.say(string.rep("long ", 20000))
    prints: 100000 true
