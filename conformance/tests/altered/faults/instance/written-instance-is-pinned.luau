-- Breaks: instance.weak-cache
-- A write puts the instance in a set of changed ones that nothing empties.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

local changed = {}

alter(instances, "write", function(write, component, ...)
	changed[component] = true
	write(component, ...)
end)
