-- Breaks: faces.undeclared-named
-- The emitter's guard was added last, with a fixed message.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local faces = require("@toolkit/faces")
require("@toolkit/binding")

alter(faces, "lookUp", function(lookUp, kind, raw, name)
	if kind == "emitter" and rawget(raw, name) == nil then
		engine.raise("there is no such event")
	end
	return lookUp(kind, raw, name)
end)
