-- Breaks: cleanup.destroy-disconnects
-- A reload makes new setups, and does not register them for teardown.
local teardown = require("@toolkit/teardown")
local alter = require("@toolkit/alter")
local migration = require("@toolkit/migration")

local reloaded = {}

migration(function(_, _, entity, name)
	reloaded[`{entity} {name}`] = true
end)

alter(teardown, "part", function(original, part)
	if not reloaded[`{part.entity} {part.name}`] then
		original(part)
	end
end)
