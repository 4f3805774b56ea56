-- Breaks: reload.taken-name
-- Script names are compared as paths are on Windows.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")

local spellings = {}

alter(engine, "load", function(load, script, source)
	local folded = string.lower(script)
	spellings[folded] = spellings[folded] or script
	return load(spellings[folded], source)
end)
