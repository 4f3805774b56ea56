-- Level: core
-- Profiles: components signal events binding
-- Waives: reload.frees-dropped-name
-- A name that a reload no longer defines keeps its Schema and its owner.
local alter = require("@toolkit/alter")
local definitions = require("@toolkit/definitions")
local engine = require("@toolkit/engine")
local host = require("@host")

local script

host.expose("defineTheRest", function()
	for name, old in definitions.current do
		if old.script == script and not definitions.latest[name] then
			setmetatable(Component.define(name, old.defaults, { events = old.events }), { __index = old.class })
		end
	end
end)

alter(engine, "load", function(load, name, source)
	script = name
	return load(name, `(function(...) {source}\nend)(); defineTheRest()`)
end)
