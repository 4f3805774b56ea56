-- Breaks: payload.read-raw
-- Members are read with plain indexing.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local payloads = require("@toolkit/payloads")
local values = require("@toolkit/values")
require("@toolkit/binding")

alter(faces, "emit", function(emit, event, payload)
	local read = values.map(payload, function(value)
		return value
	end)
	for member in if type(payload) == "table" then payloads.defaults(event) else {} do
		read[member] = payload[member]
	end
	emit(event, read)
end)
