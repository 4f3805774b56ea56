-- Level: core
-- Profiles: components signal events binding
-- Waives: general.string-errors
-- Errors reach `pcall` as userdata with a `__tostring`, as they do from mlua.
local errors = require("@toolkit/errors")

function errors.convert(problem)
	local object = newproxy(true)
	getmetatable(object).__tostring = function()
		return tostring(problem)
	end
	return object
end
