-- Breaks: instance.destroyed-keys
-- Members are found in the class before the handle is checked.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local instances = require("@toolkit/instances")

alter(instances, "read", function(read, component, key)
	local definition = definitions.current[component.name]
	local isGone = definition and World.get(component.entity, component.name) ~= component.instance
	return isGone and definition.class[key] or read(component, key)
end)
