-- Breaks: signal.wait
-- `Wait` keeps the result of the yield in one local.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

alter(signals, "wait", function(wait, source)
	return (wait(source))
end)
