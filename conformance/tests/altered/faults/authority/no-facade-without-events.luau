-- Breaks: authority.no-events
-- A component that declares no event gets no setup.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "read", function(read, component, key)
	local value = read(component, key)
	return if key == "events" and next(value) == nil then nil else value
end)
