-- Breaks: reload.keeps-values
-- Only values that differ from the default are carried over.
local migration = require("@toolkit/migration")
local values = require("@toolkit/values")

migration(function(old, new)
	return values.map(new.defaults, function(default, field)
		return if old.row[field] == old.defaults[field] then default else nil
	end)
end)
