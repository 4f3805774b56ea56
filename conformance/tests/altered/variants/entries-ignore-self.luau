-- Level: core
-- Profiles: components signal events binding
-- Waives: faces.needs-colon
-- An entry's methods are closures over their Signal, and do not look at `self`.
local faces = require("@toolkit/faces")
require("@toolkit/binding")

function faces.accepts()
	return true
end
