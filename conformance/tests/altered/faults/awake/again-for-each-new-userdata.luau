-- Breaks: awake.runs-once
-- `Awake` is called where the userdata is made, and so again after a collection.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

local isCached

alter(instances, "create", function(create, component)
	isCached = false
	return create(component)
end)

alter(World, "get", function(get, entity, name)
	isCached = true
	local instance = get(entity, name)
	if not isCached then
		pcall(function()
			instance:Awake()
		end)
	end
	return instance
end)
