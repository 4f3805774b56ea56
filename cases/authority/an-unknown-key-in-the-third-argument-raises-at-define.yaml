title: An unknown key in the third argument raises at define
rules: [authority.define-options]
steps:
  - load: combat
    source: |
      local function defines(name, options) return (pcall(Component.define, name, { hp = 1 }, options)) end
      print("known", defines("game.a", { events = { onHit = Event() } }))
      print("misspelt", defines("game.b", { event = { onHit = Event() } }))
      print("beside the known", defines("game.c", { events = {}, sync = false }))
      print("not wrapped", defines("game.d", { onHit = Event() }))
      print("a list", defines("game.e", { Event() }))
    prints: |
      known true
      misspelt false
      beside the known false
      not wrapped false
      a list false
