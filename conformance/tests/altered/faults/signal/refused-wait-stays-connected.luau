-- Breaks: signal.wait-cannot-yield
-- `Wait` connects before it yields, so a later fire resumes the thread wherever that has got to.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")

alter(signals, "wait", function(wait, source)
	if not coroutine.isyieldable() then
		local thread = coroutine.running()
		source:Once(function(...)
			if coroutine.status(thread) == "suspended" then
				coroutine.resume(thread, ...)
			end
		end)
	end
	return wait(source)
end)
