-- Breaks: signal.disconnect-all-waiters
-- `DisconnectAll` closes the threads of its waiters, so that they do not leak.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
local weak = require("@toolkit/weak")

local waiting = weak()

local function finish(...)
	waiting[coroutine.running()] = nil
	return ...
end

alter(signals, "wait", function(wait, source)
	waiting[coroutine.running()] = source
	return finish(wait(source))
end)

alter(signals, "disconnectAll", function(disconnectAll, source)
	disconnectAll(source)
	for thread, awaited in waiting do
		if awaited == source and coroutine.status(thread) == "suspended" then
			coroutine.close(thread)
		end
	end
end)
