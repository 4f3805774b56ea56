-- Breaks: reload.held-instances
-- An instance keeps the methods that it has bound, and a reload only overwrites those that remain.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "read", function(read, component, key)
	component.bound = component.bound or {}
	local ok, value = pcall(read, component, key)
	if ok then
		component.bound[key] = if type(value) == "function" then value else nil
		return value
	end
	local isAlive = World.get(component.entity, component.name) == component.instance
	return isAlive and component.bound[key] or error(value, 0)
end)
