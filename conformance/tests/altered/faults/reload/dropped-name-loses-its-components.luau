-- Breaks: reload.dropped-name-in-use
-- The components of a name that a reload drops are removed.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local storage = require("@toolkit/storage")

alter(engine, "load", function(load, ...)
	local failure = load(...)
	local dropped = string.match(failure or "", "no longer defines '(.-)'")
	for _, entity in if dropped then storage.holders(dropped) else {} do
		World.remove(entity, dropped)
	end
	return if dropped then load(...) else failure
end)
