-- Breaks: awake.others-may-yield
-- `Wait` asks whether an `Awake` is running, and not whether its own thread can yield.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local signals = require("@toolkit/signals")
require("@toolkit/binding")

local adds = 0

alter(World, "add", function(add, ...)
	adds += 1
	local ok, result = pcall(add, ...)
	adds -= 1
	return if ok then result else error(result, 0)
end)

alter(signals, "wait", function(wait, source)
	if adds > 0 and coroutine.isyieldable() then
		engine.raise("cannot wait during an Awake")
	end
	return wait(source)
end)
