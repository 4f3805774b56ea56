-- Breaks: authority.define-options
-- `define` reads `events` from its third argument, and nothing else.
local alter = require("@toolkit/alter")

alter(Component, "define", function(define, name, defaults, options)
	return define(name, defaults, if type(options) == "table" then { events = options.events } else options)
end)
