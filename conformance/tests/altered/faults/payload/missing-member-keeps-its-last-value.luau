-- Breaks: payload.defaults
-- A payload is merged into the table of defaults itself, so a member stays as it was last sent.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
require("@toolkit/binding")

local sent = setmetatable({}, { __mode = "k" })

alter(faces, "emit", function(emit, event, payload)
	if type(payload) ~= "table" then
		return emit(event, if payload == nil then sent[event.raw] else payload)
	end
	local merged = table.clone(sent[event.raw] or {})
	for member, value in next, payload do
		merged[member] = value
	end
	emit(event, merged)
	sent[event.raw] = merged
	return nil
end)
