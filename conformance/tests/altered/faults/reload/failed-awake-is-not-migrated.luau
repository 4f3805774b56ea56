-- Breaks: reload.keeps-values
-- A component joins the list that migration walks only once its `Awake` has succeeded.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")
local migration = require("@toolkit/migration")

local unlisted = {}

alter(instances, "wake", function(wake, component, class)
	local key = `{component.entity} {component.name}`
	unlisted[key] = true
	wake(component, class)
	unlisted[key] = nil
end)

migration(function(_, new, entity, name)
	return unlisted[`{entity} {name}`] and new.defaults
end)
