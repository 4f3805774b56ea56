-- Breaks: instance.destroyed
-- A write looks the row up, and returns if there is none.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "write", function(write, component, key, value)
	if World.get(component.entity, component.name) == component.instance then
		write(component, key, value)
	end
end)
