-- Level: core
-- Profiles: components signal events binding
-- Waives: instance.lasting-identity
-- The cache of instances is emptied after every step, and one held from before is stale.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

local step = 0

alter(instances, "create", function(create, component)
	component.step = step
	return create(component)
end)

for _, access in { "read", "write" } do
	alter(instances, access, function(original, component, key, value)
		component.step = component.step or step
		return original(component, key, value)
	end)
end

alter(engine, "settle", function(settle)
	settle()
	step += 1
	table.clear(instances.cache)
end)
