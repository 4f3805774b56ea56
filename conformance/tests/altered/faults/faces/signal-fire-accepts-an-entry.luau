-- Breaks: faces.borrowed-method
-- Entries and Signals are one kind of object with different methods, and `Fire` takes either.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local signals = require("@toolkit/signals")

alter(faces, "entry", function(entry, kind, methods, event)
	local made = entry(kind, methods, event)
	signals.rawOf[made] = event.signals[event.name]
	return made
end)
