-- Breaks: signal.immediate
-- Handlers are called at once, but waiters are handed to the scheduler.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local signals = require("@toolkit/signals")

local ready = {}

alter(signals, "wait", function(wait, source)
	local arguments = table.pack(wait(source))
	table.insert(ready, coroutine.running())
	coroutine.yield()
	return table.unpack(arguments, 1, arguments.n)
end)

alter(engine, "settle", function(settle)
	while ready[1] do
		local thread = table.remove(ready, 1)
		local ok, problem = coroutine.resume(thread)
		if not ok then
			engine.log(tostring(problem), debug.traceback(thread))
		end
	end
	settle()
end)
