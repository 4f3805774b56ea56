-- Breaks: awake.runs-once
-- The flag that says a component has woken is not cleared when it is removed.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

local woken = {}

alter(instances, "wake", function(wake, component, class)
	local key = `{component.entity} {component.name}`
	if not woken[key] then
		woken[key] = true
		wake(component, class)
	end
end)
