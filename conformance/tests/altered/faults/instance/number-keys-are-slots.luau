-- Breaks: instance.string-keys
-- A number is taken for the index of a field.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")
local storage = require("@toolkit/storage")

for _, access in { "read", "write" } do
	alter(instances, access, function(original, component, key, value)
		return original(component, type(key) == "number" and storage.layout(component.name)[key] or key, value)
	end)
end
