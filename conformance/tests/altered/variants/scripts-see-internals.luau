-- Level: core
-- Profiles: components signal events binding
-- Waives: authority.no-internals
-- Scripts can make signals and setups of their own.
local host = require("@host")

host.expose("Signal", Signal)
host.expose("component_events", component_events)
