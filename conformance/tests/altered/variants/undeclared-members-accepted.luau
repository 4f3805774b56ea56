-- Level: core
-- Profiles: components signal events binding
-- Waives: payload.undeclared-member
-- A member that the event does not declare is let through, and left out.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local payloads = require("@toolkit/payloads")
local values = require("@toolkit/values")
require("@toolkit/binding")

alter(faces, "emit", function(emit, event, payload)
	local defaults = payloads.defaults(event)
	emit(event, values.map(payload, function(value, member)
		return if defaults[member] ~= nil then value else nil
	end))
end)
