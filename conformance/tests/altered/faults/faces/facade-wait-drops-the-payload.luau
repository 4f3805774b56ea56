-- Breaks: faces.facade
-- The facade's `wait` forgets to `return`.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")

alter(faces, "entry", function(entry, kind, methods, event)
	if kind == "facade" then
		alter(methods, "wait", function(wait, ...)
			wait(...)
		end)
	end
	return entry(kind, methods, event)
end)
