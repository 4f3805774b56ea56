-- Breaks: faces.facade
-- The facade's `once` forgets to `return`.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")

alter(faces, "entry", function(entry, kind, methods, event)
	if kind == "facade" then
		alter(methods, "once", function(once, ...)
			once(...)
		end)
	end
	return entry(kind, methods, event)
end)
