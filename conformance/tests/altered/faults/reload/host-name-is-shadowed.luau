-- Breaks: reload.host-name
-- Only the names of scripts are checked, and the Schema of the host wins quietly.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")

alter(Component, "define", function(define, name, ...)
	local isTheHosts = type(name) == "string" and World.fields(name) and not definitions.current[name]
	return if isTheHosts then {} else define(name, ...)
end)
