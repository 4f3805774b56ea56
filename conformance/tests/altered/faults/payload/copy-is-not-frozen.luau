-- Breaks: payload.frozen-copy
-- Subscribers get a copy that they can change.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local payloads = require("@toolkit/payloads")
local values = require("@toolkit/values")
require("@toolkit/binding")

alter(faces, "emit", function(emit, event, payload)
	local copy = values.map(payloads.defaults(event), function(default, member)
		local given = if type(payload) == "table" then rawget(payload, member) else nil
		return if given == nil then default else given
	end)
	payloads.substitute(emit, event, payload, copy)
end)
