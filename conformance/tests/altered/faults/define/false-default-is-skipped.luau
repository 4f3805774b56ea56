-- Breaks: define.field-kinds
-- The loop over the defaults tests `if value then`.
local alter = require("@toolkit/alter")
local values = require("@toolkit/values")

alter(Component, "define", function(define, name, defaults, options)
	return define(name, values.map(defaults, function(default)
		return default or nil
	end), options)
end)
