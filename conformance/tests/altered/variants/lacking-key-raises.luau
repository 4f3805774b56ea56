-- Level: core
-- Profiles: components signal events binding
-- Waives: faces.lacking-key
-- An entry raises on a key that it lacks.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local faces = require("@toolkit/faces")
require("@toolkit/binding")

alter(faces, "entry", function(entry, kind, methods, event)
	local function refuse(_, key)
		engine.raise(`an entry has no '{key}'`)
	end
	return entry(kind, setmetatable(methods, { __index = refuse }), event)
end)
