-- Breaks: awake.error-logged
-- `Awake` is called unprotected.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

local failure

alter(instances, "wake", function(wake, ...)
	local ok, problem = pcall(wake, ...)
	failure = if ok then nil else { problem }
end)

alter(World, "add", function(add, ...)
	local instance = add(...)
	local raised = failure
	failure = nil
	return if raised then error(raised[1], 0) else instance
end)
