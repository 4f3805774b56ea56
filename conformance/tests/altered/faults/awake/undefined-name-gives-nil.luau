-- Breaks: awake.undefined-name
-- An add of an unknown name returns nothing.
local alter = require("@toolkit/alter")

alter(World, "add", function(add, entity, name)
	return if World.fields(name) then add(entity, name) else nil
end)
