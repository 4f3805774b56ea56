-- Breaks: payload.table-or-nil
-- Whatever is not a table counts as an empty payload.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
require("@toolkit/binding")

alter(faces, "emit", function(emit, event, payload)
	emit(event, if type(payload) == "table" then payload else nil)
end)
