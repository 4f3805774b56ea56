-- Level: core
-- Profiles: components signal events binding
-- Waives: signal.disconnect-during-fire
-- A fire serves all that were connected when it began.
local dispatch = require("@toolkit/dispatch")
require("@toolkit/binding")

function dispatch.isDue()
	return true
end
