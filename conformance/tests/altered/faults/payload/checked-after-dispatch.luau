-- Breaks: payload.wrong-kind
-- The payload is checked once the handlers have had it.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local payloads = require("@toolkit/payloads")
require("@toolkit/binding")

alter(faces, "emit", function(emit, event, payload)
	local unheard = component_events.setup({ [event.name] = event.schema[event.name] })
	local checker = { raw = faces.rawOf[unheard.emitter][event.name] }
	local ok, problem = pcall(emit, checker, payload)
	if ok then
		return emit(event, payload)
	end
	payloads.substitute(emit, event, nil, payload)
	error(problem, 0)
end)
