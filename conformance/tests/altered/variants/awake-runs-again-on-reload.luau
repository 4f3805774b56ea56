-- Level: core
-- Profiles: components signal events binding
-- Waives: reload.no-second-awake
-- A reload wakes every component again, and then restores the values that it must keep.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local instances = require("@toolkit/instances")
local migration = require("@toolkit/migration")
local storage = require("@toolkit/storage")

local wakeAgain = {}

alter(instances, "wake", function(wake, component, class)
	local entity, name, raw = component.entity, component.name, component.raw
	wakeAgain[`{entity} {name}`] = function()
		wake(instances.component(entity, name, raw), definitions.current[name].class)
	end
	wake(component, class)
end)

migration(function(_, _, entity, name)
	local row = storage.row(entity, name)
	pcall(wakeAgain[`{entity} {name}`])
	return row
end)
