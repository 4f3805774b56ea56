-- Level: core
-- Profiles: components signal events binding
-- Waives: signal.disconnect-twice
-- Disconnecting twice raises, as in GoodSignal.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
require("@toolkit/binding")

alter(signals, "listen", function(listen, ...)
	local connection, disconnected = listen(...), false
	return signals.override(connection, {
		Disconnect = function()
			assert(not disconnected, "cannot disconnect a connection twice")
			disconnected = true
			connection:Disconnect()
		end,
	})
end)
