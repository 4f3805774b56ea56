-- Breaks: signal.handler-error
-- The first error is raised again when all handlers have run.
local dispatch = require("@toolkit/dispatch")

function dispatch.failed() end

function dispatch.deliver(jobs)
	local failure
	for _, job in jobs do
		local ok, problem = dispatch.run(job)
		failure = failure or if ok then nil else { problem }
	end
	if failure then
		error(failure[1], 0)
	end
end
