--!strict
-- What `luau-conform run --module` looks for.

local event = require("@self/event")
local field = require("@self/field")

return {
	Signal = require("@self/signal"),
	component_events = require("@self/component_events"),
	Event = event.new,
	Field = field.Field,
	NoSync = field.NoSync,
}
