-- Breaks: payload.frozen-copy
-- Subscribers get a copy that they can change.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
require("@toolkit/binding")

alter(signals, "receive", function(receive, payload, ...)
	local isCopy = type(payload) == "table" and table.isfrozen(payload) and getmetatable(payload) == nil
	return if isCopy then receive(table.clone(payload)) else receive(payload, ...)
end)
