-- Breaks: reload.frees-dropped-name
-- The end of a load returns early if nothing was defined, before it looks for dropped names.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")
local host = require("@host")

host.expose("keepOldNames", function()
	for name, old in if next(definitions.latest) then {} else definitions.current do
		if old.script == engine.loading then
			setmetatable(Component.define(name, old.defaults, { events = old.events }), { __index = old.class })
		end
	end
end)

alter(engine, "load", function(load, script, source)
	return load(script, `(function(...) {source}\nend)(); keepOldNames()`)
end)
