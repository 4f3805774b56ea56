-- Breaks: faces.facade-cannot-fire
-- A facade entry has the Signal as its `__index`.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local signals = require("@toolkit/signals")

alter(faces, "entry", function(entry, kind, methods, event)
	local signal = kind == "facade" and signals.wrap(event.signals[event.name])
	return entry(kind, if signal then setmetatable(methods, { __index = signal }) else methods, event)
end)
