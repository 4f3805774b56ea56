-- Breaks: authority.helpers
-- A script's globals have no `events`, so only a method itself sees it.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local host = require("@host")

host.expose("hideEmitter", function(probe)
	rawset(host.globalsOf(probe), "events", false)
end)

alter(engine, "load", function(load, script, source)
	return load(script, `hideEmitter(function() end); {source}`)
end)
