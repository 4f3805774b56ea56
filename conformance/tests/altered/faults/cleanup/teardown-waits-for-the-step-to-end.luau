-- Breaks: cleanup.destroy-disconnects
-- A destroyed entity is queued, and torn down at the end of the frame.
local teardown = require("@toolkit/teardown")
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")

local queue = {}

alter(teardown, "entity", function(original, entity, parts)
	table.insert(queue, function()
		original(entity, parts)
	end)
end)

alter(engine, "settle", function(settle)
	settle()
	while #queue > 0 do
		table.remove(queue, 1)()
	end
end)
