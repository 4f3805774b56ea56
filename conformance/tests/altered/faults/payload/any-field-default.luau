-- Breaks: payload.field-default
-- A `Field` does not check its default.
local alter = require("@toolkit/alter")

for kind, zero in { number = 0, boolean = false, string = "" } do
	alter(Field, kind, function(field, default, flag)
		return field(if type(default) == kind then default else zero, flag)
	end)
end
