-- Level: strict
-- Profiles: signal events
-- An engine with events and no components.
local remove = require("@toolkit/profiles")

remove.components()
