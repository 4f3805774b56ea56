-- Level: strict
-- Profiles: components signal events
-- An engine with components and events that has not joined the two.
local remove = require("@toolkit/profiles")

remove.binding()
