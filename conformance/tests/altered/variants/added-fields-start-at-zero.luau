-- Level: core
-- Profiles: components signal events binding
-- Waives: reload.new-field-default
-- A field that a reload adds, or whose kind it changes, is zeroed.
local migration = require("@toolkit/migration")
local values = require("@toolkit/values")

migration(function(old, new)
	return values.map(new.defaults, function(default, field)
		return if type(old.defaults[field]) ~= type(default) then values.zero(default) else nil
	end)
end)
