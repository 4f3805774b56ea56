-- Breaks: reload.keeps-values
-- Values are saved as text with six digits, and read back.
local migration = require("@toolkit/migration")
local values = require("@toolkit/values")

migration(function(old)
	return values.map(old.row, function(value)
		return if type(value) == "number" then tonumber(string.format("%g", value)) else nil
	end)
end)
