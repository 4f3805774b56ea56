-- Breaks: reload.failure-keeps-effects
-- A failed load restores a snapshot of the storage.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")
local storage = require("@toolkit/storage")

alter(engine, "load", function(load, ...)
	local snapshot = {}
	for name in definitions.current do
		for _, entity in storage.holders(name) do
			table.insert(snapshot, { entity, name, storage.row(entity, name) })
		end
	end
	local failure = load(...)
	for _, component in if failure then snapshot else {} do
		storage.fill(table.unpack(component))
	end
	return failure
end)
