-- Breaks: cleanup.outgoing-stays
-- Connections made in an `Awake` are owned by its entity, as by a maid.
local alter = require("@toolkit/alter")
local instances = require("@toolkit/instances")
local signals = require("@toolkit/signals")
require("@toolkit/binding")

local waking
local owners = {}

alter(instances, "wake", function(wake, component, class)
	local outer = waking
	waking = component.entity
	wake(component, class)
	waking = outer
end)

alter(signals, "listen", function(listen, ...)
	local connection = listen(...)
	owners[connection] = waking
	return connection
end)

alter(World, "destroy", function(destroy, entity)
	for connection, owner in owners do
		if owner == entity then
			connection:Disconnect()
		end
	end
	destroy(entity)
end)
