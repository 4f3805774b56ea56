-- Breaks: faces.emitter
-- An emitter entry also has `connect`, for the owner's convenience.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")

alter(faces, "entry", function(entry, kind, methods, event)
	methods.connect = methods.connect or function(_, handler)
		return event.signals[event.name]:Connect(handler)
	end
	return entry(kind, methods, event)
end)
