-- Breaks: instance.identity
-- Every fetch makes a new userdata.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "component", function(component, ...)
	table.clear(instances.cache)
	return component(...)
end)
