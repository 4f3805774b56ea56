-- Breaks: reload.taken-name
-- A name that has components takes the path of a reload, where the owner is not checked.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")
local storage = require("@toolkit/storage")

alter(Component, "define", function(define, name, ...)
	local old = definitions.current[name]
	local isTaken = old and engine.loading and old.script ~= engine.loading
	return if isTaken and #storage.holders(name) > 0 then {} else define(name, ...)
end)
