-- Level: core
-- Profiles: components signal events binding
-- Waives: awake.already-added
-- Adding a component that the entity has starts it afresh.
local alter = require("@toolkit/alter")

alter(World, "add", function(add, entity, name)
	World.remove(entity, name)
	return add(entity, name)
end)
