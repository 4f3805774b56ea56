-- Breaks: define.bad-default
-- A function among the defaults is taken for a method.
local alter = require("@toolkit/alter")
local values = require("@toolkit/values")

alter(Component, "define", function(define, name, defaults, options)
	return define(name, values.map(defaults, function(default)
		return if type(default) == "function" then nil else default
	end), options)
end)
