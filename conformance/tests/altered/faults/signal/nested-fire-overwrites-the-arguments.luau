-- Breaks: signal.fire
-- All fires pack their arguments into one buffer.
local alter = require("@toolkit/alter")
local dispatch = require("@toolkit/dispatch")

local buffer

alter(dispatch, "deliver", function(deliver, jobs)
	buffer = if jobs[1] then jobs[1].arguments else buffer
	deliver(jobs)
end)

alter(dispatch, "run", function(run, job)
	job.arguments = buffer
	return run(job)
end)
