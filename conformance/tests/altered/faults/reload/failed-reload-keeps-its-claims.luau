-- Breaks: reload.failure-claims-nothing
-- Only a first load gives its names up when it fails. A reload drops their Schemas, and stays their owner.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")

local loaded, claims = {}, {}

alter(engine, "load", function(load, script, source)
	local failure = load(script, source)
	claims[script] = if failure and loaded[script] then definitions.latest else nil
	loaded[script] = loaded[script] or not failure
	return failure
end)

alter(Component, "define", function(define, name, ...)
	for script, names in claims do
		if names[name] and script ~= engine.loading then
			engine.raise(`'{name}' is already defined by the script '{script}'`)
		end
	end
	return define(name, ...)
end)
