-- Breaks: signal.stays-usable
-- `DisconnectAll` drops the waiters by setting a flag, which nothing clears.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
local weak = require("@toolkit/weak")

local dropsWaiters = weak()

alter(signals, "disconnectAll", function(disconnectAll, source)
	dropsWaiters[source] = true
	disconnectAll(source)
end)

alter(signals, "wait", function(wait, source)
	if dropsWaiters[source] then
		return coroutine.yield()
	end
	return wait(source)
end)
