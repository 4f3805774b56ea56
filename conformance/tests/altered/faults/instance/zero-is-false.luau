-- Breaks: instance.no-coercion
-- A boolean field also takes 0 for false, as in C.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "write", function(write, component, key, value)
	local ok, old = pcall(instances.read, component, key)
	local isZero = ok and type(old) == "boolean" and value == 0
	write(component, key, if isZero then false else value)
end)
