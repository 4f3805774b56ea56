-- Breaks: authority.closure-keeps-emitter
-- A method's globals have `events` only until it returns.
local binding = require("@toolkit/binding")
local host = require("@host")

local function finish(globals, ...)
	rawset(globals, "events", nil)
	return ...
end

function binding.method(_, method, emitter)
	return function(...)
		local globals = table.clone(host.globalsOf(method))
		rawset(globals, "events", emitter)
		return finish(globals, host.withGlobals(method, globals)(...))
	end
end
