-- Breaks: general.nesting-depth
-- The limit on nested fires is 16.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local signals = require("@toolkit/signals")

local depth = 0

alter(signals, "fire", function(fire, ...)
	if depth == 16 then
		engine.raise("fires are nested too deep")
	end
	depth += 1
	local ok, problem = pcall(fire, ...)
	depth -= 1
	if not ok then
		error(problem, 0)
	end
end)
