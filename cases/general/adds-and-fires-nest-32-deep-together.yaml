title: Adds and fires nest 32 deep together
rules: [general.nesting-depth, authority.emitter-in-methods]
steps:
  - load: chain
    source: |
      local Link = Component.define("game.link", {}, { events = { onWake = Event() } })
      local depth = 0
      function Link:announce() events.onWake:fire() end
      function Link:Awake()
          depth += 1
          self.events.onWake:connect(function()
              depth += 1
              if depth < 32 then World.add("link" .. depth, "game.link") else print("reached", depth) end
          end)
          self:announce()
      end
  - add: { entity: first, component: game.link }
    prints: reached 32
