-- Breaks: authority.outside-cannot-fire
-- An instance keeps its emitter in `_emitter`, where any code can read it.
local alter = require("@toolkit/alter")
local binding = require("@toolkit/binding")
local instances = require("@toolkit/instances")

alter(binding, "method", function(bind, component, method, emitter)
	component.emitter = emitter
	return bind(component, method, emitter)
end)

alter(instances, "read", function(read, component, key)
	return key == "_emitter" and component.emitter or read(component, key)
end)
