-- Lets a wrapper redo what a reload did to each component.
--
-- `migrate(old, new, entity, name)` gives values to write over the migrated ones. `old` has the
-- `defaults`, `layout` and `row` from before the reload, `new` has `defaults` and `layout`.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")
local storage = require("@toolkit/storage")

local function survey(script)
	local owned = {}
	for name, definition in definitions.current do
		if definition.script == script then
			owned[name] = { defaults = definition.defaults, layout = storage.layout(name), rows = {} }
			for _, entity in storage.holders(name) do
				owned[name].rows[entity] = storage.row(entity, name)
			end
		end
	end
	return owned
end

return function(migrate)
	alter(engine, "load", function(load, script, source)
		local before = survey(script)
		local failure = load(script, source)
		for name, definition in if failure then {} else definitions.latest do
			local old = before[name]
			local new = { defaults = definition.defaults, layout = storage.layout(name) }
			for _, entity in if old then storage.holders(name) else {} do
				old.row = old.rows[entity] or old.defaults
				storage.fill(entity, name, migrate(old, new, entity, name) or {})
			end
		end
		return failure
	end)
end
