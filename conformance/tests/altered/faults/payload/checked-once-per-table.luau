-- Breaks: payload.wrong-kind
-- A table that has passed the check is remembered as valid.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local payloads = require("@toolkit/payloads")
local weak = require("@toolkit/weak")
require("@toolkit/binding")

local passed = weak()

alter(faces, "emit", function(emit, event, payload)
	if passed[payload] then
		return payloads.substitute(emit, event, nil, payload)
	end
	emit(event, payload)
	passed[payload or passed] = true
end)
