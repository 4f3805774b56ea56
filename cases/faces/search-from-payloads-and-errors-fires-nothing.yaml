title: A search of all that subscribers are handed, and of the errors they can catch, finds nothing that fires
rules: [faces.facade-cannot-fire, payload.frozen-copy, general.string-errors]
steps:
  - run: |
      local runtime = component_events.setup({ onHit = Event({ dmg = Field.number(0, NoSync) }) })
      local entry, attempt, heard = runtime.facade.onHit, 0, 0
      local function listen() entry:connect(function() heard += 1 end) end

      local names = string.split("Fire fire Connect connect once wait Disconnect onHit signal _signal "
          .. "__signal Signal signals _signals emitter _emitter source _source owner _owner parent "
          .. "_parent inner _inner raw _raw fn _fn handler _handler callback _next _prev __index", " ")
      local found, seen, isClass = {}, {}, {}
      local function add(...)
          for i = 1, select("#", ...) do
              local value = select(i, ...)
              local kind = type(value)
              if (kind == "table" or kind == "userdata" or kind == "function") and not seen[value] then
                  seen[value] = true
                  if #found < 300 then table.insert(found, value) end
              end
          end
      end
      local opened = 0
      local function open()
          while opened < #found do
              opened += 1
              local object = found[opened]
              if type(object) ~= "function" then
                  add(getmetatable(object))
                  pcall(function() isClass[getmetatable(object)] = true end)
                  pcall(function() isClass[object.__index] = true end)
                  pcall(function() for key, value in next, object do add(key, value) end end)
                  pcall(function()
                      local left = 100 -- iterating something callable need never end
                      for key, value in object do
                          add(key, value)
                          left -= 1
                          if left == 0 then break end
                      end
                  end)
                  for _, name in names do pcall(function() add(object[name]) end) end
              end
          end
      end
      entry:connect(add)
      entry:once(add)
      coroutine.wrap(function() add(entry:wait()) end)()
      runtime.emitter.onHit:fire({ dmg = 1 })
      print("handed something", #found > 0)
      add(pcall(function() return runtime.facade.onMiss end))
      add(pcall(function() runtime.facade.onHit = 1 end))
      add(pcall(function() entry:connect(1) end))
      add(pcall(function() entry:wait() end))
      add(pcall(entry.once))

      local function call(callee, ...)
          attempt += 1
          coroutine.resume(coroutine.create(function(...) add(callee(...)) end), ...)
      end
      local function idle() end
      for _ = 1, 2 do -- the second round tries what the calls of the first returned
          open()
          local known = table.clone(found)
          for _, callee in known do
              pcall(listen) -- afresh, since an earlier call may have disconnected the probes
              call(callee, { dmg = 1 })
              for _, object in known do
                  -- A method that wrote to a class as its self would break every object of the class.
                  if type(object) ~= "function" and not isClass[object] then
                      call(callee, object, { dmg = 1 })
                      call(callee, object, "onHit", { dmg = 1 })
                      call(callee, object, idle)
                  end
              end
          end
      end
      open()
      print("signal", seen[runtime.signals.onHit], "emitter", seen[runtime.emitter.onHit], "heard", heard)

      runtime.signals.onHit:DisconnectAll()
      listen()
      runtime.emitter.onHit:fire({ dmg = 1 })
      print("after a real fire", heard)
    prints: |
      handed something true
      signal nil emitter nil heard 0
      after a real fire 1
