-- Breaks: authority.instance-facade
-- While a method runs, its instance's `events` is the emitter.
local alter = require("@toolkit/alter")
local binding = require("@toolkit/binding")
local instances = require("@toolkit/instances")

alter(binding, "method", function(bind, component, method, emitter)
	local bound = bind(component, method, emitter)
	local function finish(...)
		component.emitter = nil
		return ...
	end
	return function(...)
		component.emitter = emitter
		return finish(bound(...))
	end
end)

alter(instances, "read", function(read, component, key)
	return key == "events" and component.emitter or read(component, key)
end)
