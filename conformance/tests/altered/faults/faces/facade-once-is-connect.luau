-- Breaks: faces.facade
-- The facade's `once` was copied from its `connect`.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")

alter(faces, "entry", function(entry, kind, methods, event)
	methods.once = methods.connect
	return entry(kind, methods, event)
end)
