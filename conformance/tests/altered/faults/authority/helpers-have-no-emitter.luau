-- Breaks: authority.helpers
-- A script's globals have no `events`, so only a method itself sees it.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local host = require("@host")

host.expose("hideEmitter", function(probe)
	local metatable = getmetatable(host.globalsOf(probe))
	local inherited = metatable.__index
	function metatable.__index(_, name)
		return if name == "events" then nil else inherited[name]
	end
end)

alter(engine, "load", function(load, script, source)
	return load(script, `hideEmitter(function() end); {source}`)
end)
