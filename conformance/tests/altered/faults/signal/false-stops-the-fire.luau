-- Breaks: signal.fire
-- A handler that returns `false` consumes the event.
local dispatch = require("@toolkit/dispatch")

function dispatch.deliver(jobs)
	for _, job in jobs do
		if select(2, dispatch.run(job)) == false then
			break
		end
	end
end
