-- Breaks: faces.one-signal
-- `setup` returns another private table than the one that it built the faces on.
local alter = require("@toolkit/alter")

alter(component_events, "setup", function(setup, schema)
	local runtime = setup(schema)
	runtime.signals = component_events.buildSignals(schema)
	return runtime
end)
