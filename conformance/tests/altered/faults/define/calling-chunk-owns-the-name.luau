-- Breaks: define.loader-owns
-- The owner is taken from the chunk name of the function that called `define`.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")

local owners = {}

-- The frames of wrappers have no lines.
local function caller()
	local level = 1
	while (debug.info(level, "l") or 1) <= 0 do
		level += 1
	end
	return debug.info(level, "s")
end

alter(Component, "define", function(define, name, ...)
	local script = caller() or engine.loading
	if engine.loading and owners[name] and owners[name] ~= script and World.fields(name) then
		engine.raise(`'{name}' is already defined by the script '{owners[name]}'`)
	end
	local class = define(name, ...)
	owners[name] = script
	return class
end)
