-- Breaks: define.sorted-layout
-- Fields are laid out as `next` gives them.
local alter = require("@toolkit/alter")

alter(World, "fields", function(fields, name)
	local layout = fields(name)
	local set, unsorted = {}, {}
	for field in string.gmatch(layout or "", "%S+") do
		set[field] = true
	end
	for field in set do
		table.insert(unsorted, field)
	end
	return layout and table.concat(unsorted, " ")
end)
