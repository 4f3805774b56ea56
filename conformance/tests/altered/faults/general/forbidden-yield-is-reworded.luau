-- Breaks: general.luau-errors
-- The log replaces Luau's message for a forbidden yield with a friendlier one.
local engine = require("@toolkit/engine")

function engine.report(message, traceback)
	return (string.gsub(message, "attempt to yield across.*", "Awake must not yield")), traceback
end
