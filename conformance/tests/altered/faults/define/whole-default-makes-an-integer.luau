-- Breaks: define.field-kinds
-- A field whose default is a whole number is stored as an integer.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local instances = require("@toolkit/instances")

alter(instances, "write", function(write, component, key, value)
	local definition = definitions.current[component.name]
	local default = definition and definition.defaults[key]
	local isInteger = type(default) == "number" and default % 1 == 0 and type(value) == "number"
	write(component, key, if isInteger then (math.modf(value)) else value)
end)
