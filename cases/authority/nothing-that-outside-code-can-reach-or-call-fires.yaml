title: Nothing that outside code can reach or call fires
rules: [authority.outside-cannot-fire, signal.opaque-connection]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:Awake()
          shared.fire = shared.fire or function(payload) events.onHit:fire(payload) end
      end
  - run: |
      local KEYS = {
          "events", "onHit", "Awake", "connect", "once", "wait", "Disconnect", "fire", "Fire",
          "signal", "Signal", "_signal", "__signal", "signals", "_signals", "emitter", "_emitter",
          "facade", "runtime", "_runtime", "setup", "_events", "event", "source", "_source", "sender",
          "owner", "_owner", "parent", "class", "env", "raw", "_next", "_prev", "__index", 1,
      }
      local function idle() end

      -- Walks the roots, calls all it finds, and walks the results, for three rounds.
      -- Returns whether that fired the entry's event.
      function shared.search(entry, roots)
          local fired = false
          local function probe() fired = true end
          local found, seen = {}, { [idle] = true }
          local function walk(value, depth)
              local kind = type(value)
              if kind ~= "table" and kind ~= "userdata" and kind ~= "function" then return end
              if seen[value] or depth > 6 or #found >= 100 then return end
              seen[value] = true
              table.insert(found, value)
              if kind == "function" then return end
              local function pair(k, v)
                  walk(k, depth + 1)
                  walk(v, depth + 1)
              end
              if kind == "table" then
                  for k, v in next, value do pair(k, v) end
              end
              pcall(function()
                  local left = 50
                  for k, v in value do
                      pair(k, v)
                      left -= 1
                      if left == 0 then break end
                  end
              end)
              for _, k in KEYS do pcall(function() pair(k, value[k]) end) end
              walk(getmetatable(value), depth + 1)
          end
          for _, root in roots do walk(root, 1) end

          -- Of what a function gives or raises, only the first two objects are followed:
          -- connect would supply new ones for ever.
          local followed, listening = {}, entry:connect(probe)
          local function attempt(action, ...)
              if not listening.Connected then listening = entry:connect(probe) end
              local thread = coroutine.create(function(...) return action(...) end)
              for _, result in { select(2, coroutine.resume(thread, ...)) } do
                  local before = #found
                  if (followed[action] or 0) < 2 then walk(result, 1) end
                  if #found > before then followed[action] = (followed[action] or 0) + 1 end
              end
          end
          for _ = 1, 3 do
              local known = table.clone(found)
              for _, action in known do
                  attempt(action, { dmg = 1 })
                  attempt(action, idle)
                  attempt(function() return action:fire({ dmg = 1 }) end)
                  attempt(function() return action:Fire({ dmg = 1 }) end)
                  for _, object in known do
                      if type(action) == "function" and type(object) ~= "function" then
                          for _, argument in { { dmg = 1 }, idle, "onHit", "Fire" } do
                              attempt(action, object, argument)
                          end
                      end
                  end
              end
          end
          return fired
      end
  - run: |
      local hero = World.add("hero", "game.health")
      local onHit = hero.events.onHit
      local roots = { hero, hero.events, onHit }
      local function keep(...)
          for _, value in { ... } do table.insert(roots, value) end
      end
      keep(onHit:connect(function() end), onHit:once(keep))
      coroutine.wrap(function() keep(onHit:wait()) end)()
      shared.fire({ dmg = 1 })
      keep(onHit:once(function() end))
      keep(pcall(shared.fire, { dmg = "heavy" }))
      keep(pcall(function() return hero.events.onHti end))
      keep(pcall(function() hero.events = nil end))
      keep(pcall(onHit.connect, onHit, 7))
      print("fired from outside", shared.search(onHit, roots))

      local planted = setmetatable({}, { hidden = function() return { shared.fire } end })
      print("fired through a planted leak", shared.search(onHit, { planted }))
    prints: |
      fired from outside false
      fired through a planted leak true
