-- Breaks: faces.undeclared
-- Only the private table has the guard.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")

alter(faces, "lookUp", function(lookUp, kind, raw, name)
	return if kind == "facade" then rawget(raw, name) else lookUp(kind, raw, name)
end)
