-- Breaks: define.own-globals
-- A script's globals are carried over to its next load.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local host = require("@host")

local previous = {}

host.expose("inheritGlobals", function(probe)
	local globals = host.globalsOf(probe)
	for name, value in next, previous[engine.loading] or {} do
		if type(name) == "string" then
			globals[name] = value
		end
	end
	previous[engine.loading] = globals
end)

alter(engine, "load", function(load, script, source)
	return load(script, `inheritGlobals(function() end); {source}`)
end)
