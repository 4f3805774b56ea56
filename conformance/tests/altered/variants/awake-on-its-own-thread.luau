-- Level: core
-- Profiles: components signal events binding
-- Waives: awake.cannot-yield
-- `Awake` runs on a new coroutine, where it may yield.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

alter(instances, "wake", function(wake, ...)
	local thread = coroutine.create(wake)
	local ok, problem = coroutine.resume(thread, ...)
	if not ok then
		engine.log(tostring(problem), debug.traceback(thread))
	end
end)
