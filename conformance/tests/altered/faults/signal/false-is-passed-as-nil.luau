-- Breaks: signal.fire
-- Arguments are copied with `value or nil`.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
local values = require("@toolkit/values")

alter(signals, "fire", function(fire, source, ...)
	local arguments = values.map(table.pack(...), function(argument)
		return argument or nil
	end)
	fire(source, table.unpack(arguments, 1, arguments.n))
end)
