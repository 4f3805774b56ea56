-- Breaks: define.bad-default
-- The Schema is registered first, and stays when a default turns out bad.
local alter = require("@toolkit/alter")

alter(Component, "define", function(define, name, defaults, options)
	local ok, result = pcall(define, name, defaults, options)
	if not ok and string.find(result, "the default of") then
		define(name, {})
	end
	return if ok then result else error(result, 0)
end)
