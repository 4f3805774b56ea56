-- Breaks: reload.keeps-values
-- Migration copies the old row slot by slot.
local migration = require("@toolkit/migration")

migration(function(old, new)
	local row = table.clone(new.defaults)
	for index, field in new.layout do
		local value = old.row[old.layout[index]]
		if type(value) == type(row[field]) then
			row[field] = value
		end
	end
	return row
end)
