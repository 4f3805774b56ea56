-- Breaks: instance.stays-destroyed
-- An instance is only an entity and a name, so it comes back to life with the next add.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

for _, access in { "read", "write" } do
	alter(instances, access, function(original, component, key, value)
		local current = World.get(component.entity, component.name)
		for _, successor in if current == component.instance then {} else instances.cache do
			component = if successor.instance == current then successor else component
		end
		return original(component, key, value)
	end)
end
