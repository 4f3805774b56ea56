-- Breaks: instance.errors-name-field
-- A write checks the handle before it has looked at the key.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

alter(instances, "write", function(write, component, key, value)
	if World.get(component.entity, component.name) ~= component.instance then
		engine.raise(`cannot write to a destroyed '{component.name}'`)
	end
	write(component, key, value)
end)
