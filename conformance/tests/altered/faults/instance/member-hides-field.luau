-- Breaks: instance.field-hides-member
-- A read looks in the class first.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local instances = require("@toolkit/instances")

alter(instances, "read", function(read, component, key)
	local value = read(component, key)
	local definition = definitions.current[component.name]
	local member = if definition and definition.defaults[key] ~= nil then definition.class[key] else nil
	return if member ~= nil then member else value
end)
