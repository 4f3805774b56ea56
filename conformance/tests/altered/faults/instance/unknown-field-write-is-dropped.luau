-- Breaks: instance.unknown-field
-- The search for the field ends without an `else`.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "write", function(write, ...)
	local ok, problem = pcall(write, ...)
	if not ok and not string.find(problem, "no such field") then
		error(problem, 0)
	end
end)
