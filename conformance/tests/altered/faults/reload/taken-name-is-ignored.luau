-- Breaks: reload.taken-name
-- A second script's `define` is dropped with no error.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")

alter(Component, "define", function(define, name, ...)
	local owner = definitions.current[name]
	return if owner and engine.loading and owner.script ~= engine.loading then {} else define(name, ...)
end)
