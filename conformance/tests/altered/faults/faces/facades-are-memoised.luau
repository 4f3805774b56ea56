-- Breaks: faces.facade
-- A private table keeps the facade that was first built on it.
local alter = require("@toolkit/alter")

local built = {}

alter(component_events, "buildFacade", function(build, private)
	built[private] = built[private] or build(private)
	return built[private]
end)
