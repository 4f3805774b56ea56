-- Breaks: define.registers
-- The class is kept with the script, so a second `define` returns the same table.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")

local first

alter(engine, "load", function(load, ...)
	first = nil
	return load(...)
end)

alter(Component, "define", function(define, ...)
	local class = define(...)
	if first then
		setmetatable(class, { __index = first })
	end
	first = first or class
	return first
end)
