-- Breaks: reload.later-adds
-- The row that adds copy is built once, when the name is first defined.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local instances = require("@toolkit/instances")
local storage = require("@toolkit/storage")

local first = {}

alter(Component, "define", function(define, name, defaults, options)
	local class = define(name, defaults, options)
	first[name] = first[name] or table.clone(definitions.latest[name].defaults)
	return class
end)

alter(instances, "wake", function(wake, component, class)
	storage.fill(component.entity, component.name, first[component.name])
	wake(component, class)
end)
