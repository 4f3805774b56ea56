-- Breaks: define.sorted-layout
-- Fields are grouped by kind, to save padding.
local alter = require("@toolkit/alter")

alter(World, "fields", function(fields, name)
	local layout = fields(name)
	local grouped = {}
	for _, kind in { "F64", "Ref", "Bool" } do
		for field in string.gmatch(layout or "", `%S+:{kind}`) do
			table.insert(grouped, field)
		end
	end
	return layout and table.concat(grouped, " ")
end)
