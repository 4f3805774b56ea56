-- Breaks: signal.handler-yield
-- Handlers are called with `pcall`, and get no thread.
local alter = require("@toolkit/alter")
local dispatch = require("@toolkit/dispatch")

alter(dispatch, "resume", function(resume, job)
	if type(job.work) == "thread" then
		return resume(job)
	end
	return coroutine.running(), pcall(job.work, table.unpack(job.arguments, 1, job.arguments.n))
end)
