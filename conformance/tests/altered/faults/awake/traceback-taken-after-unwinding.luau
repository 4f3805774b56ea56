-- Breaks: awake.error-logged
-- The traceback is taken once `pcall` has returned, and shows only the adder.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "wake", function(wake, ...)
	local ok, problem = pcall(wake, ...)
	if not ok then
		error(problem, 0)
	end
end)
