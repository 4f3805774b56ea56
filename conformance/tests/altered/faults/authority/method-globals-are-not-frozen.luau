-- Breaks: authority.events-not-assignable
-- A method's globals rely on `__newindex`, which is not asked about a key that they have.
local binding = require("@toolkit/binding")
local host = require("@host")

function binding.method(_, method, emitter)
	local globals = table.clone(host.globalsOf(method))
	rawset(globals, "events", emitter)
	return host.withGlobals(method, globals)
end
