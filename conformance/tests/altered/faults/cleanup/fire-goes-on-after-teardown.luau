-- Breaks: cleanup.during-fire
-- Teardown replaces the list of handlers, and a fire in progress keeps the old one.
local alter = require("@toolkit/alter")
local dispatch = require("@toolkit/dispatch")
require("@toolkit/binding")

local destroys = 0

alter(World, "destroy", function(destroy, entity)
	destroys += 1
	destroy(entity)
end)

function dispatch.deliver(jobs)
	local before = destroys
	for _, job in jobs do
		job.connection = if destroys == before then job.connection else nil
		dispatch.run(job)
	end
end
