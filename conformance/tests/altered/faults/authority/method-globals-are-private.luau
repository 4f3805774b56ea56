-- Breaks: authority.script-globals
-- A method's globals have no `__newindex`, so what it sets stays with it.
local binding = require("@toolkit/binding")
local host = require("@host")

function binding.method(_, method, emitter)
	local globals = table.clone(host.globalsOf(method))
	rawset(globals, "events", emitter)
	return host.withGlobals(method, setmetatable(globals, { __index = getmetatable(globals).__index }))
end
