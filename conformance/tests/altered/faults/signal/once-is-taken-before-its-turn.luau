-- Breaks: signal.disconnect-during-fire
-- A fire takes the `Once` handlers off the list as it begins, where `Disconnect` no longer finds them.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
local weak = require("@toolkit/weak")

local firing = weak()

alter(signals, "fire", function(fire, source, ...)
	local outer, current = firing[source], {}
	firing[source] = current
	fire(source, ...)
	firing[source] = outer
end)

alter(signals, "listen", function(listen, source, method, handler)
	local connection, madeDuring = listen(source, method, handler), firing[source]
	return if method ~= "Once" then connection else signals.override(connection, {
		Disconnect = function()
			if firing[source] == nil or firing[source] == madeDuring then
				connection:Disconnect()
			end
		end,
	})
end)
