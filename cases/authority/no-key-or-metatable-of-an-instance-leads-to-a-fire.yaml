title: No key or metatable of an instance leads to a fire
rules: [authority.outside-cannot-fire]
steps:
  - load: combat
    source: |
      local Health = Component.define("game.health", { hp = 100 }, {
          events = { onHit = Event({ dmg = Field.number(0, NoSync) }) },
      })
      function Health:Awake()
          local onHit = events.onHit
          shared.fire = shared.fire or function() onHit:fire({ dmg = 1 }) end
      end
  - run: |
      shared.held, shared.heard = World.add("hero", "game.health"), 0
      function shared.probe() shared.heard += 1 end
      shared.held.events.onHit:connect(shared.probe)
      shared.fire()
  - run: |
      print("heard from the owner", shared.heard)
      shared.heard = 0
    prints: heard from the owner 1
  - run: |
      local hero = World.get("hero", "game.health")
      local onHit = hero.events.onHit
      local KEYS = {
          "events", "onHit", "connect", "once", "wait", "fire", "Fire", "signal", "Signal", "_signal",
          "__signal", "signals", "_signals", "emitter", "_emitter", "facade", "runtime", "_runtime",
          "setup", "_events", "source", "_source", "owner", "_owner", "parent", "raw", "__index", 1,
      }
      local function idle() end

      -- Gather what can be reached. Whatever disconnects is left out, since it could
      -- cancel a deferred fire before the probe hears it.
      local found, seen = {}, { [shared.probe] = true, [idle] = true }
      local function walk(value, depth, key)
          local kind = type(value)
          if kind ~= "table" and kind ~= "userdata" and kind ~= "function" then return end
          local name = type(key) == "string" and string.lower(key) or ""
          if kind == "function" and (name:find("disconnect") or name:find("destroy")) then return end
          if seen[value] or depth > 6 or #found >= 100 then return end
          seen[value] = true
          table.insert(found, value)
          if kind == "function" then return end
          local function pair(k, v)
              walk(k, depth + 1)
              walk(v, depth + 1, k)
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
      local roots = { onHit:connect(idle), onHit:once(idle), onHit, hero.events, hero }
      for _, root in roots do walk(root, 1) end

      local function attempt(action, ...)
          coroutine.resume(coroutine.create(function(...) action(...) end), ...)
      end
      for _, action in found do
          -- A new probe each time, in case an earlier call ended the others.
          attempt(function() onHit:connect(shared.probe) end)
          attempt(action, { dmg = 1 })
          attempt(function() action:fire({ dmg = 1 }) end)
          attempt(function() action:Fire({ dmg = 1 }) end)
          for _, object in found do
              if type(object) ~= "function" then attempt(action, object, { dmg = 1 }) end
          end
      end
    logs: any
  - run: print("heard from the search", shared.heard)
    prints: heard from the search 0
