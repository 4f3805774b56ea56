-- Takes profiles away: each function removes all that scripts could see of one.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local host = require("@host")

local remove = {}

function remove.components()
	host.expose("Component", nil)
	host.expose("World", table.freeze({ collect = World.collect }))
end

function remove.signal()
	host.expose("Signal", nil, true)
end

function remove.events()
	host.expose("component_events", nil, true)
	for _, name in { "Event", "Field", "NoSync" } do
		host.expose(name, nil)
	end
end

function remove.binding()
	local binding = require("@toolkit/binding")
	local instances = require("@toolkit/instances")
	World.signal = nil
	alter(Component, "define", function(define, name, defaults)
		return define(name, defaults)
	end)
	alter(instances, "read", function(read, component, key)
		local value = read(component, key)
		return if key == "events" then engine.raise("cannot read 'events': there is no such field") else value
	end)
	function binding.method(_, method)
		return binding.withEmitter(method, nil)
	end
end

return remove
