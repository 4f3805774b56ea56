-- Breaks: payload.wrong-kind
-- The check is a switch over number, boolean and string, with no default branch.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local values = require("@toolkit/values")
require("@toolkit/binding")

alter(faces, "emit", function(emit, event, payload)
	emit(event, values.map(payload, function(value)
		return if type(value) == "table" or type(value) == "function" then nil else value
	end))
end)
