-- Breaks: define.bad-default
-- The switch over a default's type has no default branch.
local alter = require("@toolkit/alter")
local values = require("@toolkit/values")

alter(Component, "define", function(define, name, defaults, options)
	return define(name, values.map(defaults, function(default)
		return if type(default) == "number" or type(default) == "boolean" then default else nil
	end), options)
end)
