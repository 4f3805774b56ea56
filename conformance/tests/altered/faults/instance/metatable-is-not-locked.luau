-- Breaks: instance.opaque
-- The metatable has no `__metatable`.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "metatable", function(create, component)
	local metatable = create(component)
	metatable.__metatable = nil
	return metatable
end)
