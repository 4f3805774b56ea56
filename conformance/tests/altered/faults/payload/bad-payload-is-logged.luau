-- Breaks: payload.wrong-kind
-- A bad payload is logged and dropped, and the caller hears nothing.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local faces = require("@toolkit/faces")
require("@toolkit/binding")

alter(faces, "emit", function(emit, ...)
	xpcall(emit, function(problem)
		engine.log(problem, debug.traceback())
	end, ...)
end)
