-- Breaks: faces.undeclared
-- Only the faces that scripts see have the guard.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")

alter(faces, "lookUp", function(lookUp, kind, raw, name)
	return if kind == "signals" then rawget(raw, name) else lookUp(kind, raw, name)
end)
