-- Breaks: awake.error-logged
-- The log drops a message that it has had before.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

local seen = {}

alter(instances, "wake", function(wake, ...)
	xpcall(wake, function(problem)
		local message = tostring(problem)
		if not seen[message] then
			seen[message] = true
			engine.log(message, debug.traceback())
		end
	end, ...)
end)
