-- Breaks: instance.no-coercion
-- A number field is checked with `lua_isnumber`, which accepts "2".
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "write", function(write, component, key, value)
	write(component, key, if type(value) == "string" then tonumber(value) or value else value)
end)
