-- Level: core
-- Profiles: components signal events binding
-- Waives: cleanup.use-raises
-- Firing after teardown does nothing, and does not raise.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local signals = require("@toolkit/signals")
require("@toolkit/binding")

local function quietly(fire, ...)
	local ok, problem = pcall(fire, ...)
	if not ok and not string.find(tostring(problem), "torn down") then
		error(problem, 0)
	end
end
alter(signals, "fire", quietly)
alter(faces, "emit", quietly)
