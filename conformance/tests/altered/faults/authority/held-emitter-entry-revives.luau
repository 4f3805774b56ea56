-- Breaks: authority.removed-event
-- An emitter entry finds its event by name at each fire, and so works again when the name returns.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local weak = require("@toolkit/weak")
require("@toolkit/binding")

local faceOf = weak()

alter(faces, "lookUp", function(lookUp, kind, raw, name)
	local entry = lookUp(kind, raw, name)
	faceOf[entry] = raw
	return entry
end)

alter(faces, "emit", function(emit, event, payload)
	event.raw = rawget(faceOf[event.raw] or {}, event.name) or event.raw
	emit(event, payload)
end)
