-- Breaks: faces.separate
-- The runtime is cached by its schema.
local alter = require("@toolkit/alter")

local runtimes = {}

alter(component_events, "setup", function(setup, schema)
	runtimes[schema] = runtimes[schema] or setup(schema)
	return runtimes[schema]
end)
