-- Breaks: instance.special-numbers
-- A write of an equal value is skipped, and -0 equals 0.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "write", function(write, component, key, value)
	local isField, current = pcall(World.read, component.entity, component.name, key)
	write(component, key, if isField and current == value then current else value)
end)
