-- Level: core
-- Profiles: components signal events binding
-- Waives: faces.undeclared-named
-- Only the private table and the facade guard against undeclared events.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
require("@toolkit/binding")

alter(faces, "lookUp", function(lookUp, kind, raw, name)
	return if kind == "emitter" then rawget(raw, name) else lookUp(kind, raw, name)
end)
