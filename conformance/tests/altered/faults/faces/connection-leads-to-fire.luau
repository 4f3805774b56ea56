-- Breaks: faces.facade-cannot-fire
-- A connection keeps its Signal in `_signal`, as GoodSignal's does.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
require("@toolkit/faces")

alter(signals, "listen", function(listen, source, ...)
	local connection = listen(source, ...)
	local event = type(source) == "table" and source.event
	local signal = event and signals.wrap(event.signals[event.name])
	return if signal then signals.override(connection, { _signal = signal }) else connection
end)
