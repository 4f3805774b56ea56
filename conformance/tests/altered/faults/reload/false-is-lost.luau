-- Breaks: reload.keeps-values
-- Migration takes `old[field] or default`.
local migration = require("@toolkit/migration")
local values = require("@toolkit/values")

migration(function(old, new)
	return values.map(new.defaults, function(default, field)
		return if old.row[field] == false then default else nil
	end)
end)
