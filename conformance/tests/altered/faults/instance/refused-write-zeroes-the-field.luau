-- Breaks: instance.wrong-type
-- The converted value is stored before its type is checked.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")
local values = require("@toolkit/values")

alter(instances, "write", function(write, component, key, value)
	local isField, current = pcall(World.read, component.entity, component.name, key)
	if isField and current ~= nil and type(current) ~= type(value) then
		write(component, key, values.zero(current))
	end
	write(component, key, value)
end)
