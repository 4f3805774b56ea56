-- Breaks: authority.removed-event
-- A reload whose `define` has no third argument leaves the events as they were.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")

alter(Component, "define", function(define, name, defaults, options)
	local old = definitions.current[name]
	return define(name, defaults, if options == nil and old then { events = old.events } else options)
end)
