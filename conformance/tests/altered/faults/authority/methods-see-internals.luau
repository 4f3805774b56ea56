-- Breaks: authority.no-internals
-- The globals of a method are built on the engine's own, and not on its script's alone.
local binding = require("@toolkit/binding")
local host = require("@host")

function binding.method(_, method, emitter)
	local globals = table.clone(host.globalsOf(method))
	for name, value in { events = emitter, Signal = Signal, component_events = component_events } do
		rawset(globals, name, value)
	end
	return host.withGlobals(method, table.freeze(globals))
end
