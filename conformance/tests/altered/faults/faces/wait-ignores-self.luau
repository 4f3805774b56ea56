-- Breaks: faces.needs-colon
-- `wait` has no argument that a `.` would shift, so it never looks at `self`.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
require("@toolkit/binding")

alter(faces, "entry", function(entry, kind, methods, event)
	if kind == "facade" then
		alter(methods, "wait", function(wait, self)
			return wait(self or methods)
		end)
	end
	return entry(kind, methods, event)
end)
