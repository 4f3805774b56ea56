-- Breaks: signal.argument-count
-- `Once` wraps its handler, and passes the arguments on through a table.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

alter(signals, "listen", function(listen, source, method, handler)
	return listen(source, method, if method ~= "Once" or type(handler) ~= "function" then handler else function(...)
		local arguments = { ... }
		handler(table.unpack(arguments, 1, table.maxn(arguments)))
	end)
end)
