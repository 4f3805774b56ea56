-- Breaks: faces.event-descriptor
-- An event is replicated unless it says otherwise.
local host = require("@host")

local describe = Event

host.expose("Event", function(payload, options)
	return describe(payload, options or { sync = true })
end)
