-- Breaks: awake.may-remove
-- The add looks its result up afterwards, and so finds a component that `Awake` put in its place.
local alter = require("@toolkit/alter")

alter(World, "add", function(add, entity, name)
	local instance = add(entity, name)
	return World.get(entity, name) or instance
end)
