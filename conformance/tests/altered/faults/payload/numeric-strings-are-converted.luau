-- Breaks: payload.no-coercion
-- A number member is checked with `tonumber`.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local payloads = require("@toolkit/payloads")
local values = require("@toolkit/values")
require("@toolkit/binding")

alter(faces, "emit", function(emit, event, payload)
	local defaults = payloads.defaults(event)
	emit(event, values.map(payload, function(value, member)
		return if type(defaults[member]) == "number" then tonumber(value) or value else value
	end))
end)
