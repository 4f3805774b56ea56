-- Breaks: instance.host-storage
-- Numbers are stored as 32-bit floats.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")
local values = require("@toolkit/values")

alter(instances, "write", function(write, component, key, value)
	write(component, key, values.single(value))
end)
