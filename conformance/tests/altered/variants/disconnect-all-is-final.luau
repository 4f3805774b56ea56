-- Level: core
-- Profiles: components signal events binding
-- Waives: signal.stays-usable
-- `DisconnectAll` destroys the signal, and later fires do nothing.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
local weak = require("@toolkit/weak")
require("@toolkit/binding")

local destroyed = weak()

alter(signals, "disconnectAll", function(disconnectAll, source)
	destroyed[source] = true
	disconnectAll(source)
end)

alter(signals, "fire", function(fire, source, ...)
	if not destroyed[source] then
		fire(source, ...)
	end
end)
