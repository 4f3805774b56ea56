-- Level: core
-- Profiles: components signal events binding
-- Waives: define.own-globals
-- All chunks have one table of globals.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local host = require("@host")

-- A chunk shows its globals by handing over a function that it made.
host.expose("shareGlobals", function(probe)
	getmetatable(host.globalsOf(probe)).__newindex = function(_, name, value)
		host.expose(name, value)
	end
end)

for _, step in { "load", "run" } do
	alter(engine, step, function(original, name, source)
		return original(name, `shareGlobals(function() end); {source}`)
	end)
end
