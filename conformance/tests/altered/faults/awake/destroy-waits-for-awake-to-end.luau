-- Breaks: awake.may-remove
-- An entity that its own `Awake` destroys is kept until that returns.
local alter = require("@toolkit/alter")

local waking, doomed = {}, {}

alter(World, "destroy", function(destroy, entity)
	if waking[entity] then
		doomed[entity] = true
	else
		destroy(entity)
	end
end)

alter(World, "add", function(add, entity, name)
	local outer = waking[entity]
	waking[entity] = true
	local ok, result = pcall(add, entity, name)
	waking[entity] = outer
	if doomed[entity] and not outer then
		doomed[entity] = nil
		World.destroy(entity)
	end
	return if ok then result else error(result, 0)
end)
