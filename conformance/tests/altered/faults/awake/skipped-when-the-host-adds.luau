-- Breaks: awake.runs-once
-- `Awake` is called by the script binding of `add`, which the host does not use.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

local hostIsAdding = false

alter(engine, "add", function(add, ...)
	hostIsAdding = true
	local failure = add(...)
	hostIsAdding = false
	return failure
end)

alter(instances, "wake", function(wake, ...)
	if not hostIsAdding then
		wake(...)
	end
end)
