-- Breaks: signal.argument-count
-- `Wait` keeps what it was resumed with in a table, and returns up to its last value.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

alter(signals, "wait", function(wait, source)
	local arguments = { wait(source) }
	return table.unpack(arguments, 1, table.maxn(arguments))
end)
