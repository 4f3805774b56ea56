-- Breaks: reload.replaces-schema
-- A reload is skipped if the text has not changed.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")

local loaded = {}

alter(engine, "load", function(load, script, source)
	local failure = if loaded[script] == source then nil else load(script, source)
	loaded[script] = if failure then nil else source
	return failure
end)
