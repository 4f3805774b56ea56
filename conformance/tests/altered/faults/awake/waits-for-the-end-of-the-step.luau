-- Breaks: awake.runs-once
-- New components are queued, and woken together as in a game loop.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")

local queue = {}

alter(instances, "wake", function(wake, component, class)
	table.insert(queue, function()
		wake(component, class)
	end)
end)

alter(engine, "settle", function(settle)
	-- Those that are added meanwhile wait for the next step.
	local due = queue
	queue = {}
	for _, wake in due do
		xpcall(wake, function(problem)
			engine.log(tostring(problem), debug.traceback())
		end)
	end
	settle()
end)
