title: A field named events raises at define
rules: [authority.define-options]
steps:
  - load: diary
    source: |
      local function defines(...) return (pcall(Component.define, ...)) end
      print("event", defines("game.a", { event = 1, Events = true }))
      print("a number", defines("game.b", { events = 1 }))
      print("a boolean", defines("game.c", { events = false }))
      print("beside declarations", defines("game.d", { events = 1 }, { events = { onHit = Event() } }))
    prints: |
      event true
      a number false
      a boolean false
      beside declarations false
