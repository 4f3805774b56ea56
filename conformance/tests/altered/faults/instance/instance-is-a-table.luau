-- Breaks: instance.userdata
-- An instance is an empty table with a metatable.
local instances = require("@toolkit/instances")

function instances.create(component)
	return setmetatable({}, instances.metatable(component))
end
