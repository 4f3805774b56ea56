-- Breaks: define.field-kinds
-- A default passes through a 32-bit float.
local alter = require("@toolkit/alter")
local values = require("@toolkit/values")

alter(Component, "define", function(define, name, defaults, options)
	return define(name, values.map(defaults, values.single), options)
end)
