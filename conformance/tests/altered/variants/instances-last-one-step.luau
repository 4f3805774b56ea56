-- Level: core
-- Profiles: components signal events binding
-- Waives: instance.lasting-identity
-- The cache of instances is emptied after every step.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

alter(engine, "settle", function(settle)
	settle()
	table.clear(instances.cache)
end)
