-- Breaks: authority.emitter-in-methods
-- `events` is one variable, set at each call of a method and never set back.
local binding = require("@toolkit/binding")

local current = {}

function binding.method(_, method, emitter)
	local bound = binding.withEmitter(method, setmetatable({}, { __index = function(_, name)
		return current.emitter[name]
	end }))
	return function(...)
		current.emitter = emitter
		return bound(...)
	end
end
