-- Breaks: reload.taken-name
-- The error says only that the name is taken.
local alter = require("@toolkit/alter")

alter(Component, "define", function(define, ...)
	local ok, result = pcall(define, ...)
	return if ok then result else error(string.gsub(result, "the script '.-'", "another script"), 0)
end)
