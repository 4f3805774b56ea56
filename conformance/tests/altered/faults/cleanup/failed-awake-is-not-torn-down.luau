-- Breaks: cleanup.destroy-disconnects
-- A setup is registered for teardown once `Awake` has succeeded.
local teardown = require("@toolkit/teardown")
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

local unregistered = {}

alter(instances, "wake", function(wake, component, class)
	local key = `{component.entity} {component.name}`
	unregistered[key] = true
	wake(component, class)
	unregistered[key] = nil
end)

alter(teardown, "part", function(original, part)
	if not unregistered[`{part.entity} {part.name}`] then
		original(part)
	end
end)
