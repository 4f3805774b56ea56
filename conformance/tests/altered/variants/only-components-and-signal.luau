-- Level: strict
-- Profiles: components signal
-- An engine with components and signals, and no events.
local remove = require("@toolkit/profiles")

remove.binding()
remove.events()
