-- Breaks: signal.error-logged
-- The traceback for a waiter's error is taken on the thread that fires.
local alter = require("@toolkit/alter")
local dispatch = require("@toolkit/dispatch")

alter(dispatch, "run", function(run, job)
	if type(job.work) ~= "thread" then
		return run(job)
	end
	local _, ok, result = dispatch.resume(job)
	if not ok then
		dispatch.failed(coroutine.running(), result)
	end
	return ok, result
end)
