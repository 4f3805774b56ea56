-- Breaks: awake.already-added
-- The add is written as get-or-create.
local alter = require("@toolkit/alter")

alter(World, "add", function(add, entity, name)
	return World.get(entity, name) or add(entity, name)
end)
