-- Breaks: instance.host-storage
-- Writes are buffered, and reach the host's storage when the step ends.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

local stale = {}

alter(instances, "write", function(write, component, key, value)
	local ok, before = pcall(World.read, component.entity, component.name, key)
	write(component, key, value)
	if ok then
		stale[`{component.entity} {component.name} {key}`] = before
	end
end)

alter(World, "read", function(read, entity, name, field)
	local before = stale[`{entity} {name} {field}`]
	return if before == nil then read(entity, name, field) else before
end)

alter(engine, "settle", function(settle)
	table.clear(stale)
	settle()
end)
