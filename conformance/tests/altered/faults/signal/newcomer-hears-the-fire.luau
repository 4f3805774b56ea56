-- Breaks: signal.connect-during-fire
-- A fire walks the live list, to which handlers append.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

local firing = {}

alter(signals, "fire", function(fire, source, ...)
	local outer, current = firing[source], {}
	firing[source] = current
	fire(source, ...)
	firing[source] = outer
	for _, handler in current do
		coroutine.resume(coroutine.create(handler), ...)
	end
end)

alter(signals, "listen", function(listen, source, method, handler)
	table.insert(firing[source] or {}, handler)
	return listen(source, method, handler)
end)
