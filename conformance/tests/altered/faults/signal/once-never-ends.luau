-- Breaks: signal.once
-- `Once` is another name for `Connect`.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

alter(signals, "listen", function(listen, source, _, handler)
	return listen(source, "Connect", handler)
end)
