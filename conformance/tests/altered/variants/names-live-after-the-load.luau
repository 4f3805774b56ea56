-- Level: core
-- Profiles: components signal events binding
-- Waives: define.live-at-once
-- A new name cannot be used until its script has loaded.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")

local function isPending(name)
	return engine.loading and definitions.latest[name] and definitions.latest[name] == definitions.current[name]
end

alter(World, "add", function(add, entity, name)
	return if isPending(name) then engine.raise(`no component is named '{name}'`) else add(entity, name)
end)

alter(World, "fields", function(fields, name)
	return if isPending(name) then nil else fields(name)
end)
