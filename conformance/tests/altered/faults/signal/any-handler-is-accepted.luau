-- Breaks: signal.handler-type
-- A handler is not looked at until it is called.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

alter(signals, "listen", function(listen, source, method, handler)
	return listen(source, method, function(...)
		handler(...)
	end)
end)
