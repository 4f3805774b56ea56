-- Level: core
-- Profiles: components signal events binding
-- Waives: signal.oldest-first
-- The newest connection is served first, as in the published signal libraries.
local alter = require("@toolkit/alter")
local dispatch = require("@toolkit/dispatch")
require("@toolkit/binding")

alter(dispatch, "deliver", function(deliver, jobs)
	local reversed = {}
	for index = #jobs, 1, -1 do
		table.insert(reversed, jobs[index])
	end
	deliver(reversed)
end)
