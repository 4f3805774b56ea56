-- Breaks: define.once-per-load
-- Defining a name twice in a load is taken for a harmless repeat.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")

alter(Component, "define", function(define, name, ...)
	local earlier = engine.loading and definitions.latest[name]
	return if earlier then earlier.class else define(name, ...)
end)
