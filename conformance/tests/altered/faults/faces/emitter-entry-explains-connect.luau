-- Breaks: faces.lacking-key
-- An emitter entry raises a hint when it is asked for a method of the facade.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local faces = require("@toolkit/faces")
local host = require("@host")
require("@toolkit/binding")

local hints = { __metatable = "locked" }

function hints.__index(_, key)
	if key == "connect" or key == "once" or key == "wait" then
		engine.raise(`an emitter has no '{key}'; use the facade`)
	end
end

alter(faces, "entry", function(entry, kind, methods, event)
	if kind == "emitter" then
		host.freeze(setmetatable(methods, hints))
		return methods
	end
	return entry(kind, methods, event)
end)
