-- Breaks: faces.borrowed-method
-- All entries share a hidden map to their Signals, in which `fire` looks `self` up.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local weak = require("@toolkit/weak")

local signalOf = weak()

alter(faces, "entry", function(entry, kind, methods, event)
	if kind == "emitter" then
		alter(methods, "fire", function(fire, self, payload)
			return if signalOf[self] then signalOf[self]:Fire(payload) else fire(self, payload)
		end)
	else
		signalOf[methods] = event.signals[event.name]
	end
	return entry(kind, methods, event)
end)
