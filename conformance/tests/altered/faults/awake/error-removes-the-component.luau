-- Breaks: awake.error-keeps-component
-- A failed `Awake` undoes the add.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

alter(instances, "wake", function(wake, component, class)
	xpcall(wake, function(problem)
		engine.log(tostring(problem), debug.traceback())
		World.remove(component.entity, component.name)
	end, component, class)
end)
