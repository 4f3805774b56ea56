title: A search of all that a facade and its entries lead to finds nothing that fires
rules: [faces.facade-cannot-fire]
steps:
  - run: |
      local schema = { onHit = { payload = { dmg = Field.number(0, NoSync) }, sync = false } }
      local runtime, attempt, hits = component_events.setup(schema), 0, {}
      shared.fired = false
      -- A fire reaches both probes. A handler that is merely found and called reaches one.
      local function listen(target)
          local signal = (target or runtime).signals.onHit
          for _ = 1, 2 do
              signal:Connect(function()
                  hits[attempt] = (hits[attempt] or 0) + 1
                  if hits[attempt] > 1 then shared.fired = true end
              end)
          end
      end
      function shared.fireForReal() -- on a setup that the search has not tampered with
          local twin = component_events.setup(schema)
          listen(twin)
          twin.emitter.onHit:fire({ dmg = 1 })
      end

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
      local built = component_events.buildFacade(runtime.signals)
      add(runtime.facade, runtime.facade.onHit, built, built.onHit)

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
      print("signal", seen[runtime.signals.onHit], "private table", seen[runtime.signals])
      print("emitter", seen[runtime.emitter], "its entry", seen[runtime.emitter.onHit])
    prints: |
      signal nil private table nil
      emitter nil its entry nil
    logs: any
  - run: |
      print("fired", shared.fired)
      shared.fireForReal()
    prints: fired false
  - run: print("fired", shared.fired)
    prints: fired true
