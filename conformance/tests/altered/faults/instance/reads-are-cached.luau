-- Breaks: instance.host-storage
-- An instance remembers what it has read, until it writes the field itself.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "read", function(read, component, key)
	local value = read(component, key)
	component.seen = component.seen or {}
	if (type(value) == "number" or type(value) == "boolean") and component.seen[key] == nil then
		component.seen[key] = value
	end
	return if component.seen[key] == nil then value else component.seen[key]
end)

alter(instances, "write", function(write, component, key, value)
	write(component, key, value)
	component.seen = nil
end)
