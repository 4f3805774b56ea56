-- Breaks: instance.members-not-writable
-- A function that is written over a method is kept with the instance.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "write", function(write, component, key, value)
	local ok, member = pcall(instances.read, component, key)
	if ok and type(member) == "function" and type(value) == "function" then
		component.overrides = component.overrides or {}
		component.overrides[key] = value
	else
		write(component, key, value)
	end
end)

alter(instances, "read", function(read, component, key)
	local value = read(component, key)
	return component.overrides and component.overrides[key] or value
end)
