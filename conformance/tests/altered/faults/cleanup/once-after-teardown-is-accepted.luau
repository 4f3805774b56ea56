-- Breaks: cleanup.use-raises
-- The check for teardown is in `Connect`, and `Once` has a path of its own.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
require("@toolkit/binding")

alter(signals, "listen", function(listen, source, method, handler)
	local ok, result = pcall(listen, source, method, handler)
	if not ok and method == "Once" and type(handler) == "function" then
		return Signal.new():Once(handler)
	end
	return if ok then result else error(result, 0)
end)
