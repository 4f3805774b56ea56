-- Breaks: authority.faces-follow-reload
-- A face lists its names when it is made, so a loop over it misses an event that a reload adds.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local values = require("@toolkit/values")
require("@toolkit/binding")

alter(faces, "face", function(face, kind, metatable)
	local listed = {}
	for name in select(2, metatable.__iter()) do
		listed[name] = true
	end
	alter(metatable, "__iter", function(iterate)
		return next, values.map(select(2, iterate()), function(entry, name)
			return listed[name] and entry
		end)
	end)
	return face(kind, metatable)
end)
