-- Breaks: instance.unknown-field
-- A read falls through to the class, and gives whatever that has.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "read", function(read, component, key)
	local ok, result = pcall(read, component, key)
	if not ok and not string.find(tostring(result), "no such field") then
		error(result, 0)
	end
	return if ok then result else nil
end)
