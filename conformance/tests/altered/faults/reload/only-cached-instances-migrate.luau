-- Breaks: reload.keeps-values
-- Migration walks the cache of instances, and so misses components whose userdata was collected.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")
local migration = require("@toolkit/migration")

local cached = {}

migration(function(_, new, entity, name)
	return if cached[`{entity} {name}`] then nil else new.defaults
end)

alter(engine, "load", function(load, ...)
	table.clear(cached)
	for _, component in instances.cache do
		cached[`{component.entity} {component.name}`] = true
	end
	return load(...)
end)
