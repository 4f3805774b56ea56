-- Breaks: general.string-errors
-- The payload check raises a record of what was wrong.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
require("@toolkit/binding")

alter(faces, "emit", function(emit, ...)
	local ok, problem = pcall(emit, ...)
	if not ok then
		error(setmetatable({}, { __tostring = function()
			return problem
		end }))
	end
end)
