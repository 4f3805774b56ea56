-- Breaks: reload.no-second-awake
-- A reload wakes the components that are not marked as awake, which one whose `Awake` raised is not.
local instances = require("@toolkit/instances")
local alter = require("@toolkit/alter")
local migration = require("@toolkit/migration")
local storage = require("@toolkit/storage")

local asleep = {}

alter(instances, "wake", function(wake, component, class)
	local key = `{component.entity} {component.name}`
	asleep[key] = true
	wake(component, class)
	asleep[key] = nil
end)

migration(function(_, _, entity, name)
	local instance, row = World.get(entity, name), storage.row(entity, name)
	if asleep[`{entity} {name}`] then
		pcall(function()
			instance:Awake()
		end)
	end
	return row
end)
