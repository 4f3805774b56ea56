-- Breaks: faces.iteration
-- The private table is an empty proxy, and only the faces that scripts see got an `__iter`.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")

alter(faces, "face", function(face, kind, metatable)
	metatable.__iter = if kind == "signals" then nil else metatable.__iter
	return face(kind, metatable)
end)
