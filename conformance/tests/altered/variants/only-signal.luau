-- Level: strict
-- Profiles: signal
-- An engine with the profile `signal` alone.
local remove = require("@toolkit/profiles")

remove.components()
remove.events()
