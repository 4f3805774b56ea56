-- Breaks: reload.owner-untouched
-- The new defaults are written before the owner is checked.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")
local storage = require("@toolkit/storage")

alter(Component, "define", function(define, name, defaults, options)
	local owner = definitions.current[name]
	if owner and engine.loading and owner.script ~= engine.loading then
		for _, entity in storage.holders(name) do
			storage.fill(entity, name, defaults)
		end
	end
	return define(name, defaults, options)
end)
