-- Breaks: awake.cannot-yield
-- Only the adder's thread forbids a yield, so under a coroutine `Awake` is left suspended.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

local adderCanYield

alter(World, "add", function(add, ...)
	adderCanYield = coroutine.isyieldable()
	return add(...)
end)

alter(instances, "wake", function(wake, ...)
	if not adderCanYield then
		return wake(...)
	end
	local thread = coroutine.create(wake)
	local ok, problem = coroutine.resume(thread, ...)
	return ok or engine.log(tostring(problem), debug.traceback(thread))
end)
