-- Level: core
-- Profiles: components signal events binding
-- Waives: signal.connected
-- A connection is a plain table with `Disconnect` alone.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
require("@toolkit/binding")

alter(signals, "listen", function(listen, ...)
	local connection = listen(...)
	return {
		Disconnect = function()
			connection:Disconnect()
		end,
	}
end)
