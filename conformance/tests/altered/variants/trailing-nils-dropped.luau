-- Level: core
-- Profiles: components signal events binding
-- Waives: signal.argument-count
-- Arguments travel in a table, and end at the last that is not `nil`.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

alter(signals, "fire", function(fire, source, ...)
	local arguments = { ... }
	fire(source, table.unpack(arguments, 1, table.maxn(arguments)))
end)
