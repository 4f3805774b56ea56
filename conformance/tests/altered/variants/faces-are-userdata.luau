-- Level: core
-- Profiles: components signal events binding
-- Waives: faces.iteration
-- Faces and entries are userdata, which cannot be iterated.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
require("@toolkit/binding")

local function userdata(index)
	local object = newproxy(true)
	local metatable = getmetatable(object)
	metatable.__index, metatable.__metatable = index, "locked"
	return object
end

function faces.face(_, metatable)
	return userdata(metatable.__index)
end

alter(faces, "entry", function(entry, ...)
	return userdata(entry(...))
end)
