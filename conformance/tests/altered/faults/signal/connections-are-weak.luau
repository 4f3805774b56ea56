-- Breaks: signal.fire
-- A connection ends when the script drops it and it is collected.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
local weak = require("@toolkit/weak")

alter(signals, "listen", function(listen, source, method, handler)
	local held = weak()
	local connection = listen(source, method, if type(handler) ~= "function" then handler else function(...)
		if held.connection then
			handler(...)
		end
	end)
	held.connection = connection
	return connection
end)
