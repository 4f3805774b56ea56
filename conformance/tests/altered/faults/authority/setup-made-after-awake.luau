-- Breaks: authority.own-setup
-- The events are set up when `Awake` has returned.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

local waking = {}

alter(instances, "wake", function(wake, component, class)
	waking[component.raw] = true
	wake(component, class)
	waking[component.raw] = nil
end)

alter(instances, "read", function(read, component, key)
	return if key == "events" and waking[component.raw] then nil else read(component, key)
end)
