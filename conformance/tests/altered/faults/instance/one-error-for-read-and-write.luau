-- Breaks: instance.destroyed
-- Both metamethods share a check, whose error says "access".
local errors = require("@toolkit/errors")

function errors.convert(problem)
	if type(problem) ~= "string" then
		return problem
	end
	return (string.gsub(problem, "cannot %a+ (.*was removed)", "cannot access %1"))
end
