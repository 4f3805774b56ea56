-- Breaks: faces.facade
-- A facade's handlers get the Signal after the payload, as their sender.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
require("@toolkit/faces")

alter(signals, "listen", function(listen, source, method, handler)
	local event = type(source) == "table" and type(handler) == "function" and source.event
	return listen(source, method, if not event then handler else function(payload)
		handler(payload, signals.wrap(event.signals[event.name]))
	end)
end)
