-- Breaks: authority.reload-keeps-connections
-- A reload sets the events up anew.
local alter = require("@toolkit/alter")
local migration = require("@toolkit/migration")
local signals = require("@toolkit/signals")
require("@toolkit/binding")

local connections = {}

alter(signals, "listen", function(listen, source, ...)
	local connection = listen(source, ...)
	connections[connection] = type(source) == "table" and not source.event.signals or nil
	return connection
end)

migration(function()
	for connection in connections do
		connection:Disconnect()
	end
end)
