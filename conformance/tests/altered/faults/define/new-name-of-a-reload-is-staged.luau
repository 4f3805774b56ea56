-- Breaks: define.live-at-once
-- A reload stages all that it defines, also a name that replaces nothing.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")

local loaded = {}

alter(engine, "load", function(load, script, source)
	local failure = load(script, source)
	loaded[script] = loaded[script] or not failure
	return failure
end)

local function isStaged(name)
	local definition = loaded[engine.loading] and definitions.latest[name]
	return definition and definition == definitions.current[name]
end

alter(World, "add", function(add, entity, name)
	return if isStaged(name) then engine.raise(`no component is named '{name}'`) else add(entity, name)
end)

alter(World, "fields", function(fields, name)
	return if isStaged(name) then nil else fields(name)
end)
