-- Breaks: payload.delivered
-- A payload passes through its wire format, which has 32-bit floats.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local values = require("@toolkit/values")
require("@toolkit/binding")

alter(faces, "emit", function(emit, event, payload)
	emit(event, values.map(payload, values.single))
end)
