-- Breaks: authority.callback-sees-nothing
-- `events` is also set for every chunk while a method runs.
local alter = require("@toolkit/alter")
local binding = require("@toolkit/binding")
local host = require("@host")

local current

local function finish(outer, ok, ...)
	current = outer
	host.expose("events", outer)
	if not ok then
		error((...), 0)
	end
	return ...
end

alter(binding, "method", function(bind, component, method, emitter)
	local bound = bind(component, method, emitter)
	return function(...)
		local outer = current
		current = emitter
		host.expose("events", emitter)
		return finish(outer, pcall(bound, ...))
	end
end)
