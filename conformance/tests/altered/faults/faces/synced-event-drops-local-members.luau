-- Breaks: faces.sync-flags
-- A synced event is stripped of its `NoSync` members before the local subscribers get it.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local values = require("@toolkit/values")
local weak = require("@toolkit/weak")
require("@toolkit/binding")

local isLocal = weak()

for _, kind in { "number", "boolean", "string" } do
	alter(Field, kind, function(declare, default, flag)
		local field = declare(default, flag)
		isLocal[field] = flag == NoSync
		return field
	end)
end

alter(faces, "emit", function(emit, event, payload)
	local descriptor = event.schema and event.schema[event.name]
	local fields = descriptor and descriptor.sync and descriptor.payload or {}
	emit(event, values.map(payload, function(value, member)
		return if isLocal[fields[member]] and type(value) == type(fields[member].default) then nil else value
	end))
end)
