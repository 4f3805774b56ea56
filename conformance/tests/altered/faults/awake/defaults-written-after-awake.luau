-- Breaks: awake.defaults-first
-- The storage writes the defaults once more when the add commits.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")
local storage = require("@toolkit/storage")

alter(instances, "wake", function(wake, component, class)
	local defaults = storage.row(component.entity, component.name)
	wake(component, class)
	storage.fill(component.entity, component.name, defaults)
end)
