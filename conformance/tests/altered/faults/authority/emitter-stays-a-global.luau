-- Breaks: authority.outside-cannot-fire
-- `events` is set for every chunk when a method is bound, and never cleared.
local alter = require("@toolkit/alter")
local binding = require("@toolkit/binding")
local host = require("@host")

alter(binding, "method", function(bind, component, method, emitter)
	host.expose("events", emitter, true)
	return bind(component, method, emitter)
end)
