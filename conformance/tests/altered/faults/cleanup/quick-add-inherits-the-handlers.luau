-- Breaks: cleanup.added-again
-- The handlers of a removed component are freed when the step ends. An add before that finds them.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local instances = require("@toolkit/instances")
local signals = require("@toolkit/signals")
require("@toolkit/binding")

local made, parked = {}, {}
local lastRead

alter(instances, "read", function(read, component, key)
	lastRead = if key == "events" then `{component.entity} {component.name}` else lastRead
	return read(component, key)
end)

alter(signals, "listen", function(listen, source, method, handler)
	local connection = listen(source, method, handler)
	if type(source) == "table" and not source.event.signals then
		local record = { owner = lastRead, event = source.event.name, method = string.lower(method), handler = handler }
		made[connection] = setmetatable(record, { __mode = "v" })
	end
	return connection
end)

alter(World, "remove", function(remove, entity, name)
	for connection, record in made do
		if connection.Connected and record.owner == `{entity} {name}` then
			table.insert(parked, record)
		end
	end
	remove(entity, name)
end)

alter(instances, "wake", function(wake, component, class)
	for index, record in parked do
		if record.owner == `{component.entity} {component.name}` and record.handler then
			local entry = component.raw.events[record.event]
			entry[record.method](entry, record.handler)
			parked[index] = nil
		end
	end
	wake(component, class)
end)

alter(engine, "settle", function(settle)
	table.clear(parked)
	settle()
end)
