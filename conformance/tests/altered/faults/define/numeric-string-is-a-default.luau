-- Breaks: define.bad-default
-- Defaults are tested with `lua_isnumber`, which accepts "2".
local alter = require("@toolkit/alter")
local values = require("@toolkit/values")

alter(Component, "define", function(define, name, defaults, options)
	return define(name, values.map(defaults, function(default)
		return if type(default) == "string" then tonumber(default) or default else default
	end), options)
end)
