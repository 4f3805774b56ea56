-- Breaks: signal.handler-error
-- One protected call surrounds the whole loop.
local dispatch = require("@toolkit/dispatch")

function dispatch.deliver(jobs)
	for _, job in jobs do
		if not dispatch.run(job) then
			break
		end
	end
end
