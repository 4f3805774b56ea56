-- Breaks: signal.disconnect
-- A connection remembers its index in a list that shifts.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

local lists = {}

alter(signals, "listen", function(listen, source, ...)
	local list = lists[source] or {}
	lists[source] = list
	table.insert(list, listen(source, ...))
	local index = #list
	return signals.override(list[index], {
		Disconnect = function()
			local found = table.remove(list, index)
			return found and found:Disconnect()
		end,
	})
end)
