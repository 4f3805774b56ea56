-- Breaks: signal.fire
-- A fire walks by index a list from which `Disconnect` removes.
local dispatch = require("@toolkit/dispatch")

function dispatch.deliver(jobs)
	local index = 1
	while jobs[index] do
		dispatch.run(jobs[index])
		index += if dispatch.isDue(jobs[index]) then 1 else 2
	end
end
