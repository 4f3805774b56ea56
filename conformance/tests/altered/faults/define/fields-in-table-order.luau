-- Breaks: define.sorted-layout
-- Fields are laid out as `next` gives them.
local alter = require("@toolkit/alter")

alter(World, "fields", function(fields, name)
	local layout = fields(name)
	local kinds, unsorted = {}, {}
	for field, kind in string.gmatch(layout or "", "(%S+):(%w+)") do
		kinds[field] = kind
	end
	for field, kind in kinds do
		table.insert(unsorted, `{field}:{kind}`)
	end
	return layout and table.concat(unsorted, " ")
end)
