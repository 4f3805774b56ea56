-- Level: core
-- Profiles: components signal events binding
-- Waives: faces.read-only
-- Entries are tables that anyone can change.
local faces = require("@toolkit/faces")
require("@toolkit/binding")

function faces.entry(_, methods)
	return methods
end
