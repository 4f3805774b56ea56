-- Breaks: instance.identity
-- Every fetch makes a new userdata, and `__eq` compares the handles.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

local rawOf = setmetatable({}, { __mode = "k" })

local function equal(left, right)
	return rawOf[left] == rawOf[right]
end

alter(instances, "metatable", function(create, component)
	local metatable = create(component)
	metatable.__eq = equal
	return metatable
end)

alter(instances, "component", function(find, entity, name, raw)
	instances.cache[raw] = nil
	local component = find(entity, name, raw)
	rawOf[component.instance] = raw
	return component
end)
