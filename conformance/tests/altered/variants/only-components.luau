-- Level: strict
-- Profiles: components
-- An engine with the profile `components` alone.
local remove = require("@toolkit/profiles")

remove.binding()
remove.events()
remove.signal()
