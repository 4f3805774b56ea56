-- Level: core
-- Profiles: components signal events binding
-- Waives: instance.no-coercion
-- A number field takes "2", as `luaL_checknumber` does.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")

alter(instances, "write", function(write, component, key, value)
	write(component, key, if type(value) == "string" then tonumber(value) or value else value)
end)
