-- Breaks: general.nesting-limit
-- At the limit a fire returns without a word.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

alter(signals, "fire", function(fire, ...)
	local ok, problem = pcall(fire, ...)
	if not ok and not string.find(problem, "nested more") then
		error(problem, 0)
	end
end)
