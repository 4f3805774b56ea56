-- Breaks: reload.failure-replaces-nothing
-- A failed reload restores the layout and the class, and forgets the row that adds copy.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")
local storage = require("@toolkit/storage")

local leftOver = {}

alter(engine, "load", function(load, ...)
	local failure = load(...)
	for name, definition in definitions.latest do
		leftOver[name] = if failure and definitions.current[name] then definition.defaults else nil
	end
	return failure
end)

alter(instances, "wake", function(wake, component, class)
	storage.fill(component.entity, component.name, leftOver[component.name] or {})
	wake(component, class)
end)
