-- Breaks: awake.defaults-first
-- Defaults of zero and false are not written, since new rows start so. Reused rows do not.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")
local storage = require("@toolkit/storage")
local values = require("@toolkit/values")

local freed = {}

alter(World, "remove", function(remove, entity, name)
	freed[name] = if World.get(entity, name) then storage.row(entity, name) else freed[name]
	remove(entity, name)
end)

alter(instances, "wake", function(wake, component, class)
	local entity, name = component.entity, component.name
	local defaults = storage.row(entity, name)
	storage.fill(entity, name, values.map(freed[name] or {}, function(value, field)
		return if defaults[field] == values.zero(value) then value else nil
	end))
	freed[name] = nil
	wake(component, class)
end)
