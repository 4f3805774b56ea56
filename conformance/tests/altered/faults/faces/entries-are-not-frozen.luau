-- Breaks: faces.read-only
-- The faces are frozen, but freezing is shallow.
local faces = require("@toolkit/faces")

function faces.entry(_, methods)
	return methods
end
