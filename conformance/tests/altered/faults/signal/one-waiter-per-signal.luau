-- Breaks: signal.wait
-- A signal has a single slot for a waiting thread.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

local waiting = {}

alter(signals, "wait", function(wait, source)
	waiting[source] = coroutine.running()
	local arguments = table.pack(wait(source))
	if waiting[source] ~= coroutine.running() then
		coroutine.yield()
	end
	return table.unpack(arguments, 1, arguments.n)
end)
