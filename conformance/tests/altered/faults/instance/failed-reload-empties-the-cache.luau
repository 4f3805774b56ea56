-- Breaks: instance.lasting-identity
-- Rolling a load back drops the cached instances of the names that it defined.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

alter(engine, "load", function(load, ...)
	local failure = load(...)
	for raw, component in instances.cache do
		if failure and definitions.latest[component.name] then
			instances.cache[raw] = nil
		end
	end
	return failure
end)
