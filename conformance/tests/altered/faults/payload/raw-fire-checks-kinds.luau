-- Breaks: payload.raw-fire
-- `setup` puts the check of a member's kind into the Signal, where the raw `Fire` meets it too.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local faces = require("@toolkit/faces")
local payloads = require("@toolkit/payloads")
local signals = require("@toolkit/signals")

local declared = setmetatable({}, { __mode = "k" })

alter(component_events, "setup", function(setup, schema)
	local runtime = setup(schema)
	for name, signal in faces.rawOf[runtime.signals] do
		declared[signal] = payloads.defaults({ schema = schema, name = name })
	end
	return runtime
end)

alter(signals, "fire", function(fire, source, ...)
	local payload = ...
	for member, default in type(payload) == "table" and declared[source] or {} do
		if rawget(payload, member) ~= nil and type(payload[member]) ~= type(default) then
			engine.raise(`the member '{member}' must be a {type(default)}`)
		end
	end
	fire(source, ...)
end)
