title: A coroutine whose Wait raised in a metamethod or a comparator is not resumed by a fire
rules: [signal.wait-cannot-yield]
steps:
  - run: |
      local bell = Signal.new()
      local function wait() return bell:Wait() end
      local thread = coroutine.create(function()
          print("plain", pcall(wait))
          print("metamethod", (pcall(function() return setmetatable({}, { __index = wait }).key end)))
          print("comparator", (pcall(table.sort, { 2, 1 }, wait)))
          print("resumed", coroutine.yield())
      end)
      coroutine.resume(thread)
      bell:Fire("ding")
      bell:Fire("dong")
      coroutine.resume(thread, "by hand")
    prints: |
      plain true ding
      metamethod false
      comparator false
      resumed by hand
