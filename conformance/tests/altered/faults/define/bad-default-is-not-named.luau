-- Breaks: define.bad-default
-- The error says what is wrong, but not where.
local alter = require("@toolkit/alter")

alter(Component, "define", function(define, ...)
	local ok, result = pcall(define, ...)
	return if ok then result else error(string.gsub(result, "the default of '.-'", "a default"), 0)
end)
