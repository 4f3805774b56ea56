-- Breaks: reload.new-field-default
-- The column of a removed field is hidden, not freed.
local migration = require("@toolkit/migration")
local values = require("@toolkit/values")

local columns = {}

migration(function(old, _, entity, name)
	local key = `{entity} {name}`
	columns[key] = columns[key] or {}
	local hidden = values.map(columns[key], function(value, field)
		return if old.row[field] == nil then value else nil
	end)
	for field, value in old.row do
		columns[key][field] = value
	end
	return hidden
end)
