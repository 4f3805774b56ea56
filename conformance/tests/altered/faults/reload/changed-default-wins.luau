-- Breaks: reload.keeps-values
-- A field whose default changed is taken for a new field.
local migration = require("@toolkit/migration")
local values = require("@toolkit/values")

migration(function(old, new)
	return values.map(new.defaults, function(default, field)
		return if old.defaults[field] ~= default then default else nil
	end)
end)
