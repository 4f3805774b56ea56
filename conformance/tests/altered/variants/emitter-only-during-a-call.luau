-- Level: core
-- Profiles: components signal events binding
-- Waives: authority.closure-keeps-emitter authority.helpers
-- `events` is a global that is set for each coroutine while a method runs on it.
local binding = require("@toolkit/binding")
local host = require("@host")

local emitters = setmetatable({}, { __mode = "k" })

local function thisThread()
	return coroutine.running() or "main"
end

local function finish(outer, ok, ...)
	emitters[thisThread()] = outer
	if not ok then
		error((...), 0)
	end
	return ...
end

function binding.method(_, method, emitter)
	local script = getmetatable(host.globalsOf(method)).__index
	local function index(_, name)
		return if name == "events" then emitters[thisThread()] else script[name]
	end
	local twin = host.withGlobals(method, setmetatable({}, { __index = index, __newindex = script }))
	return function(...)
		local outer = emitters[thisThread()]
		emitters[thisThread()] = emitter
		return finish(outer, pcall(twin, ...))
	end
end
