-- Level: core
-- Profiles: components signal events binding
-- Waives: general.error-position
-- Errors do not say where the script was.
local alter = require("@toolkit/alter")
local errors = require("@toolkit/errors")

alter(errors, "convert", function(convert, problem)
	return convert(if type(problem) == "string" then select(2, errors.split(problem)) else problem)
end)
