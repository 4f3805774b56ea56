-- Level: core
-- Profiles: components signal events binding
-- Waives: authority.closure-keeps-emitter
-- `events` is a global that is set for each coroutine while a method runs on it.
local binding = require("@toolkit/binding")
local host = require("@host")

local running = setmetatable({}, { __mode = "k" })

local function finish(thread, outer, ok, ...)
	running[thread] = outer
	if not ok then
		error((...), 0)
	end
	return ...
end

function binding.method(_, method, emitter)
	local globals = table.clone(host.globalsOf(method))
	local script = getmetatable(globals).__index
	rawset(globals, "events", nil)
	local twin = host.withGlobals(method, setmetatable(globals, {
		__index = function(_, name)
			return if name == "events" then running[coroutine.running()] else script[name]
		end,
		__newindex = script,
	}))
	return function(...)
		local thread = coroutine.running()
		local outer = running[thread]
		running[thread] = emitter
		return finish(thread, outer, xpcall(twin, function(problem)
			return problem
		end, ...))
	end
end
