-- Breaks: payload.undeclared-member
-- The search for undeclared members skips keys that are not strings, so `fire({ 5 })` passes.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local values = require("@toolkit/values")
require("@toolkit/binding")

alter(faces, "emit", function(emit, event, payload)
	emit(event, values.map(payload, function(value, member)
		return if type(member) == "string" then value else nil
	end))
end)
