-- Breaks: instance.reference-field
-- The switch over a field's kind pushes nothing for a reference.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "read", function(read, component, key)
	local isReference = type(key) == "string" and string.find(` {World.fields(component.name)}`, ` {key}:Ref`, 1, true)
	return if isReference then nil else read(component, key)
end)
