-- Breaks: define.bytewise-order
-- Names are compared as a locale would.
local alter = require("@toolkit/alter")

alter(World, "fields", function(fields, name)
	local layout = fields(name)
	local sorted = string.split(layout or "", " ")
	table.sort(sorted, function(left, right)
		return string.lower(string.match(left, "[^:]*")) < string.lower(string.match(right, "[^:]*"))
	end)
	return layout and table.concat(sorted, " ")
end)
