-- Breaks: instance.destroyed
-- An instance checks that its entity is alive, but not that it still has the component.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")
local storage = require("@toolkit/storage")

alter(World, "remove", function(remove, entity, name)
	for _, component in instances.cache do
		if component.instance == World.get(entity, name) then
			component.leftOver = storage.row(entity, name)
		end
	end
	remove(entity, name)
end)

alter(instances, "read", function(read, component, key)
	return if component.leftOver then component.leftOver[key] else read(component, key)
end)
