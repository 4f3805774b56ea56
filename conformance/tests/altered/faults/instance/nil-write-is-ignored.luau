-- Breaks: instance.wrong-type
-- `__newindex` returns early on `nil`.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "write", function(write, component, key, value)
	if value ~= nil then
		write(component, key, value)
	end
end)
