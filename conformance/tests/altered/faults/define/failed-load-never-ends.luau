-- Breaks: define.only-while-loading
-- The early return of a failed load leaves its script marked as loading.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")

local stuck = false

alter(engine, "load", function(load, ...)
	local failure = load(...)
	stuck = failure ~= nil
	return failure
end)

alter(Component, "define", function(define, ...)
	return if stuck and not engine.loading then {} else define(...)
end)
