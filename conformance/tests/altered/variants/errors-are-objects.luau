-- Level: core
-- Profiles: components signal events binding
-- Waives: general.string-errors
-- Errors reach `pcall` as userdata with a `__tostring`, as they do from mlua.
local alter = require("@toolkit/alter")
local errors = require("@toolkit/errors")

alter(errors, "convert", function(convert, problem)
	local object = newproxy(true)
	getmetatable(object).__tostring = function()
		return tostring(convert(problem))
	end
	return object
end)
