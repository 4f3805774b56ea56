-- Breaks: signal.fire
-- Arguments are copied with `ipairs`.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

alter(signals, "fire", function(fire, source, ...)
	local arguments = {}
	for _, argument in ipairs({ ... }) do
		table.insert(arguments, argument)
	end
	fire(source, table.unpack(arguments))
end)
