-- Breaks: general.error-position
-- Errors are raised at level 1, in the engine's own Luau.
local errors = require("@toolkit/errors")

function errors.convert(problem)
	return if type(problem) == "string" then `engine:12: {select(2, errors.split(problem))}` else problem
end
