-- Breaks: reload.keeps-values
-- A reload makes every row anew.
local migration = require("@toolkit/migration")

migration(function(_, new)
	return new.defaults
end)
