-- Breaks: awake.any-error-value
-- The log call is skipped when `lua_tostring` gives null.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

alter(instances, "wake", function(wake, ...)
	xpcall(wake, function(problem)
		if type(problem) == "string" then
			engine.log(problem, debug.traceback())
		end
	end, ...)
end)
