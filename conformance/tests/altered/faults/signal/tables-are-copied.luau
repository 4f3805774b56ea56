-- Breaks: signal.fire
-- Table arguments are copied, as by a BindableEvent.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
local values = require("@toolkit/values")

alter(signals, "fire", function(fire, source, ...)
	local arguments = values.map(table.pack(...), function(argument)
		return values.map(argument, function(value)
			return value
		end)
	end)
	fire(source, table.unpack(arguments, 1, arguments.n))
end)
