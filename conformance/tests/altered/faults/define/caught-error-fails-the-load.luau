-- Breaks: define.caught-error
-- A refused `define` sets a flag that the load checks at its end.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")

local refusal

alter(Component, "define", function(define, ...)
	local ok, result = pcall(define, ...)
	refusal = if ok then refusal else result
	return if ok then result else error(result, 0)
end)

alter(engine, "load", function(load, ...)
	refusal = nil
	return load(...) or refusal
end)
