-- Breaks: instance.weak-cache
-- A strong slot in front of the cache holds the instance that was last fetched.
local alter = require("@toolkit/alter")

local last = {}

alter(World, "get", function(get, ...)
	last.instance = get(...)
	return last.instance
end)
